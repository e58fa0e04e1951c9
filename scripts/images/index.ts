/**
 * Prints a table of images in Markdown, and exits with 1 if one cannot be pulled for amd64. It needs crane.
 * Usage: npm run images [-- IMAGE...]. Without any, it takes all that a bundle can name.
 */
import { code, table } from '../docs/markdown';
import { everyImage } from './every-image';
import { survey } from './survey';

async function main(named: readonly string[]): Promise<void> {
  const rows = [];
  // One at a time, since registries limit the rate of anonymous requests.
  for (const image of named.length > 0 ? named : everyImage()) {
    const { architectures, newer, fault } = await survey(image);
    if (!architectures.includes('amd64')) process.exitCode = 1;
    const found = fault ? `**Failed:** ${code(fault.replace(/[|`]/g, ' '))}` : architectures.join(', ');
    rows.push([code(image), found, newer.map(code).join(', ')]);
  }
  console.log(table(['Image', 'Built for', 'Newer tags'], rows));
}

void main(process.argv.slice(2));
