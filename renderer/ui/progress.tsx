import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { cancelJob, jobs } from '../state/jobs.ts';
import { IconButton } from './buttons.tsx';

/** The work that the user is most likely waiting for. */
export function Progress(): VNode | null {
  const all = jobs.value;
  const job = all.find(({ background }) => !background) ?? all.at(0);
  if (!job) return null;
  return (
    <span class="progress">
      {job.label}
      {all.length > 1 && ` and ${all.length - 1} more`}
      {job.share === null ? (
        <progress key="unknown" aria-label={job.label} />
      ) : (
        <progress aria-label={job.label} value={job.share} />
      )}
      <IconButton icon={X} label={`Cancel: ${job.label}`} onClick={() => cancelJob(job.id)} />
    </span>
  );
}
