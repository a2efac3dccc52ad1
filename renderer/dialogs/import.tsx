import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ImportPreview } from '../../app/service/api.ts';
import type { ImportOptions } from '../../core/formats/schema.ts';
import { service } from '../state/connection.ts';
import { switchMap } from '../state/maps.ts';
import { openMap } from '../state/workspace.ts';
import { Callout } from '../ui/callout.tsx';
import { Checkbox, Select } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled, NumberField } from '../ui/fields.tsx';
import { PictureFrame } from '../ui/picture.tsx';
import { Progress } from '../ui/progress.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { cells, extent } from '../ui/words.ts';
import { ClassList } from './import-classes.tsx';
import { CellSizeField } from './size-fields.tsx';

/** Long enough to type a number without reading the file for every digit. */
const TYPING_MS = 300;

export function ImportDialog({ path }: { path: string }): VNode {
  const [options, setOptions] = useState<ImportOptions>({});
  const [replacing, setReplacing] = useState(false);
  // Options that the file refuses must not take away the fields that can mend them.
  const lastGood = useRef<ImportPreview | undefined>(undefined);
  const { value, error, busy } = useAnswer(
    { label: 'Reading', about: [path, options], delayMs: lastGood.current ? TYPING_MS : 0 },
    (job) => service().previewImport({ path, options, job }),
  );
  const preview = (lastGood.current = value ?? lastGood.current);
  const map = openMap.value;
  const change = (part: ImportOptions): void => setOptions((latest) => ({ ...latest, ...part }));
  const run = (stop: AbortSignal): Promise<void> =>
    switchMap(
      'Importing',
      async (job) => {
        if (map && replacing) return service().importInto({ map: map.id, path, options, job });
        const imported = await service().openMap({ path, options, job });
        // The preview has shown the notes already.
        return preview ? { ...imported, notes: [] } : imported;
      },
      stop,
    );
  return (
    <Dialog wide title={`Import ${path.split(/[/\\]/).at(-1)}`} submit={{ label: 'Import', disabled: !!error, run }}>
      {(preview || !error) && (
        <div class="beside-picture">
          <figure>
            <PictureFrame picture={preview?.picture} label="Preview" busy={busy} />
            <figcaption aria-live="polite">
              {preview && `${preview.format} · ${cells(preview)} · ${extent(preview, preview.cellSize)}`}
              {busy && <Progress />}
            </figcaption>
          </figure>
          <div class="stack">
            {preview && <Choices preview={preview} options={options} change={change} />}
            {preview?.notes.map((note) => (
              <Callout key={note}>{note}</Callout>
            ))}
            {preview?.choices.includes('assign') && (
              <ClassList preview={preview} assigned={options.assign ?? []} onChange={(assign) => change({ assign })} />
            )}
            {preview?.credit && <p class="hint">{preview.credit}</p>}
          </div>
        </div>
      )}
      {error && <Callout problem>{error}</Callout>}
      {map && preview && (
        <Checkbox
          label={`Replace the content of “${map.name}”, keeping a version`}
          value={replacing}
          onChange={setReplacing}
        />
      )}
    </Dialog>
  );
}

function Choices(props: {
  preview: ImportPreview;
  options: ImportOptions;
  change: (part: ImportOptions) => void;
}): VNode {
  const { preview, options, change } = props;
  const offers = (choice: keyof ImportOptions): boolean => preview.choices.includes(choice);
  return (
    <>
      {offers('cellSize') && (
        <CellSizeField value={options.cellSize ?? preview.cellSize} onChange={(cellSize) => change({ cellSize })} />
      )}
      {offers('pixels') && (
        <Labelled text="Read pixels">
          <Select<ImportOptions['pixels']>
            label="Read pixels"
            value={options.pixels}
            options={[
              [undefined, 'As suits the picture'],
              ['threshold', 'By threshold'],
              ['colour', 'By colour'],
            ]}
            // The other way of reading has other classes.
            onChange={(pixels) => change({ pixels, assign: undefined, threshold: undefined })}
          />
        </Labelled>
      )}
      {offers('threshold') && options.pixels !== 'colour' && (
        <Labelled text="Threshold" hint="Grey levels below this, from 0 to 255, are walls">
          <NumberField
            live
            whole
            optional
            label="Threshold"
            placeholder="Automatic"
            value={options.threshold ?? null}
            min={0}
            max={255}
            onChange={(threshold) =>
              change({ threshold, pixels: 'threshold', assign: options.pixels ? options.assign : undefined })
            }
          />
        </Labelled>
      )}
    </>
  );
}
