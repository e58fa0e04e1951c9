import { SettingsError } from '../../input/errors';
import { describePath } from '../../input/path';
import { closest } from '../../input/spelling';
import { describeOrigin } from '../model/ref';
import { isImageOf, partsOfImage, type Source } from '../model/source';

/** An override that matches nothing would go unnoticed until a pull failed. Only the finished app knows its images. */
export function checkOverrides(source: Source): Source {
  const names = source.images.map((image) => image.source);
  const problems = (source.options.overrides ?? [])
    .filter(({ repository }) => !names.some((name) => isImageOf(repository, name)))
    .map(({ repository, origin }) => {
      const guess = closest(
        repository,
        names.map((name) => partsOfImage(name).repository),
      );
      const advice = guess
        ? `Did you mean ${guess}? If its component is switched off, remove it.`
        : 'Name a repository that a component of these settings uses, without its tag, or remove it.';
      const place = 'file' in origin ? `${describeOrigin(origin)}: ` : '';
      return `${place}${describePath(['images', 'overrides', repository])} matches no image. ${advice}`;
    });
  if (problems.length > 0) throw new SettingsError(problems.join('\n'));
  return source;
}
