import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { service } from '../state/connection.ts';
import { changeMap, changesSettled } from '../state/editing.ts';
import { messageOf } from '../state/notices.ts';
import { Button } from '../ui/buttons.tsx';
import { Callout } from '../ui/callout.tsx';
import { RadioRow } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { PictureFrame } from '../ui/picture.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { when } from '../ui/words.ts';

export function VersionsDialog({ map: { id: map } }: { map: MapState }): VNode {
  const [changes, setChanges] = useState(0);
  const [pickedId, setPickedId] = useState<number>();
  const [doomedId, setDoomedId] = useState<number>();
  const [name, setName] = useState('');
  const [failure, setFailure] = useState<string>();
  const list = useAnswer({ label: 'Listing versions', about: changes }, () => service().versions({ map }));
  const versions = list.value?.toSorted((a, b) => b.id - a.id);
  const version = (versions?.find(({ id }) => id === pickedId) ?? versions?.at(0))?.id;
  const preview = useAnswer({ label: 'Drawing the version', about: [version, changes] }, async () =>
    version === undefined ? null : service().previewVersion({ map, version }),
  );

  async function change(work: () => Promise<unknown>): Promise<void> {
    await changesSettled();
    setFailure(await work().then(() => undefined, messageOf));
    setPickedId(undefined);
    setDoomedId(undefined);
    setChanges((count) => count + 1);
  }

  function keep(): void {
    setName('');
    void change(() => service().saveVersion({ map, name: name || when(Date.now()) }));
  }

  function restore(): void {
    if (version !== undefined) void changeMap(() => service().restoreVersion({ map, version }));
  }

  const error = failure ?? list.error ?? preview.error;
  return (
    <Dialog
      wide
      title="Versions"
      leave="Done"
      submit={{ label: 'Restore', disabled: version === undefined, run: restore }}
    >
      <div class="beside-picture">
        <figure>
          <PictureFrame picture={preview.value} label="Preview of the version" busy={preview.busy} />
          <figcaption>Restoring a version is one step, which can be undone.</figcaption>
        </figure>
        <div class="stack">
          <div
            class="row plain"
            onKeyDown={(event) => {
              // Left to the form, Enter would restore.
              if (event.key !== 'Enter' || event.isComposing) return;
              event.preventDefault();
              keep();
            }}
          >
            <TextField
              live
              optional
              label="Version name"
              placeholder="Name the map as it is now"
              value={name}
              onChange={setName}
            />
            <Button onClick={keep}>Save version</Button>
          </div>
          {versions?.length === 0 && <p class="hint">None yet. One is also kept before each import or resize.</p>}
          <div class="rows growing" role="radiogroup" aria-label="Saved versions">
            {versions?.map(({ id, name: title, automatic, created }) => (
              <RadioRow key={id} group="version" name={title} checked={id === version} onPick={() => setPickedId(id)}>
                {automatic && <span class="badge">Automatic</span>}
                <span class="aside">{when(created)}</span>
              </RadioRow>
            ))}
          </div>
          {version !== undefined && (
            <Button
              icon={Trash2}
              onClick={() =>
                doomedId === version ? change(() => service().deleteVersion({ map, version })) : setDoomedId(version)
              }
            >
              {doomedId === version ? 'This cannot be undone. Delete it?' : 'Delete this version'}
            </Button>
          )}
        </div>
      </div>
      {error && <Callout problem>{error}</Callout>}
    </Dialog>
  );
}
