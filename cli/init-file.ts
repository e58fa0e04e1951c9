/** The text of a new settings file. */
import { shapeAt } from '../config/shape';
import { listed } from '../input/words';
import type { JsonObject } from '../synth/model/source';
import { toYaml } from '../synth/output/yaml';
import { manualPage, schemaFile } from './package';

/** Shown in a comment where the file lacks that setting. */
const EXAMPLES: Readonly<Record<string, string>> = {
  components: '{ notebooks: true }',
  ingress: '{ hostname: ml.example.com }',
};

export const comment = (text: string): string => text.replace(/^/gm, '# ');

function section(key: string, settings: JsonObject): string[] {
  const value = settings[key];
  if (value === undefined && !EXAMPLES[key]) return [];
  const { description = '', enum: choices } = shapeAt([key]) ?? {};
  const heading = comment(choices ? `${description} One of ${listed(choices, 'or')}.` : description);
  const text = value === undefined ? `# ${key}: ${EXAMPLES[key]}\n` : toYaml({ [key]: value });
  return [`${heading}\n${text.replace(/^ {2}internal: true$/m, '$& # false opens it to the internet')}`];
}

export function settingsFile(settings: JsonObject): string {
  const start = `# yaml-language-server: $schema=${schemaFile()}\n# All settings: ${manualPage('reference/settings.md')}\n`;
  return [start, ...Object.keys(shapeAt([])?.properties ?? {}).flatMap((key) => section(key, settings))].join('\n');
}
