export {
  inferenceModelRewriteCrd,
  inferenceObjectiveCrd,
  inferencePoolCrd,
  inferencePoolImportCrd,
  experimentalInferencePoolCrd,
  llmdModelRewriteCrd,
  llmdObjectiveCrd,
} from './inference-extension';
export * from './inference-service';
export * from './llm';
export * from './models';
export * from './runtimes';
