import { Pause, Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SearchOptions } from '../../core/map/schema.ts';
import { activeJourney, activeRoute, type Journey } from '../state/active.ts';
import { service } from '../state/connection.ts';
import { ground } from '../state/editing.ts';
import { watchedSearch } from '../state/layout.ts';
import { searchOverlay, spotlightRoute } from '../state/workspace.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useShown } from '../ui/use-shown.ts';
import { ALGORITHM_NAMES, count, figure } from '../ui/words.ts';

/** However long the search was, it plays in this time. */
const PLAY_MS = 5000;

export function SearchPlayer(): VNode | null {
  const [watched, journey, route] = [watchedSearch.value, activeJourney.value, activeRoute.value];
  if (!watched || !journey || !route) return null;
  return <Player journey={journey} {...(watched === 'own' ? { search: route.search } : watched)} />;
}

function Player({ journey, search, label }: { journey: Journey; search: SearchOptions; label?: string }): VNode {
  const { value, error, busy } = useAnswer(
    { label: 'Recording the search', about: [journey, search, ground.value] },
    (job) => service().plan({ ...journey, search, trace: true, job }),
  );
  const result = value?.result;
  const total = (result?.trace?.expanded.length ?? 0) / 2;
  const [share, setShare] = useState(1);
  const [playing, setPlaying] = useState(false);
  const shown = Math.round(share * total);
  const jumpPoints = result?.algorithm === 'jps';

  const trace = result?.trace;
  const tally = `${figure(shown)} of ${trace?.truncated ? 'the first ' : ''}${count(total, jumpPoints ? 'jump point' : 'cell')}`;
  useShown(
    searchOverlay,
    useMemo(() => (trace ? { trace, jumpPoints, shown } : null), [trace, jumpPoints, shown]),
  );
  useShown(spotlightRoute, label && result ? result.points : null);

  // Not a deferred effect, or the player would run on for a frame after Pause.
  useLayoutEffect(() => {
    if (!playing) return undefined;
    const began = performance.now() - (share < 1 ? share : 0) * PLAY_MS;
    let frame = requestAnimationFrame(function step(): void {
      const reached = Math.min(1, (performance.now() - began) / PLAY_MS);
      setShare(reached);
      if (reached < 1) frame = requestAnimationFrame(step);
      else setPlaying(false);
    });
    return (): void => cancelAnimationFrame(frame);
  }, [playing]);

  return (
    <section class="strip player" aria-label="Search player" aria-busy={busy}>
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        disabled={total === 0}
        onClick={() => setPlaying(!playing)}
      />
      <strong>{label ?? (result && ALGORITHM_NAMES[result.algorithm])}</strong>
      <input
        type="range"
        aria-label="Cells expanded"
        min={0}
        max={total}
        value={shown}
        disabled={total === 0}
        onInput={({ currentTarget }) => {
          setPlaying(false);
          setShare(currentTarget.valueAsNumber / total);
        }}
      />
      <span class="aside" title={error}>
        {error ?? (result ? tally : 'Recording…')}
      </span>
      <IconButton icon={X} label="Hide the search" onClick={() => (watchedSearch.value = null)} />
    </section>
  );
}
