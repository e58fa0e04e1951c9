/** How much input a command takes. Each is well above what people bring, and docs/reference/input.md states them all. */
export const LIMITS = {
  inputMegabytes: 200,
  settingsMegabytes: 5,
  documentMegabytes: 50,
  /** The parser holds a whole document in memory, at some 300 bytes for each line. */
  documentLines: 1_000_000,
  /** In all files together. An item of a List counts as one. */
  documents: 100_000,
  nesting: 200,
  /** Of one map. */
  keys: 100_000,
  /** What aliases repeat, in all files together. */
  aliasMegabytes: 10,
  /** An API server reads no larger request. */
  objectMebibytes: 3,
  /** A patch inside a ConfigMap's text parses all of it again for each operation. */
  patchKilobytes: { inText: 50, object: 1000, bundle: 10_000 },
  findings: 10_000,
  settingsProblems: 1000,
} as const;

/** How many findings are still shown when there are too many. */
export const SAMPLE = 10;
