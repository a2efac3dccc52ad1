import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { service } from '../state/connection.ts';
import { download } from '../state/downloads.ts';
import { Checkbox } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function SaveCopyDialog({ map }: { map: MapState }): VNode {
  const [history, setHistory] = useState(false);
  const run = (stop: AbortSignal): Promise<void> =>
    download((job) => service().saveCopy({ map: map.id, history, job }), stop);
  return (
    <Dialog title="Save a copy" submit={{ label: 'Save copy', run }}>
      <p>One file to pass on, with the map, its profiles and its routes.</p>
      <Checkbox label="Include history and versions" value={history} onChange={setHistory} />
      <p class="hint">
        {history ? 'Whoever opens the copy can bring back what you erased.' : 'The copy holds no trace of erased work.'}
      </p>
    </Dialog>
  );
}
