import type { VNode } from 'preact';
import { activeProfile } from '../state/active.ts';
import { costView } from '../state/layout.ts';
import { openMap } from '../state/workspace.ts';
import { BLOCKED_COLOUR, COST_RAMP, costRange } from './tiles/palettes.ts';

export function CostLegend(): VNode | null {
  if (!costView.value || !openMap.value) return null;
  const { name, rules } = activeProfile.value;
  const [least, most] = costRange(openMap.value.terrains, rules);
  return (
    <div class="floating cost-legend" role="group" aria-label="Cost legend">
      <strong>Cost per metre · {name}</strong>
      <div>
        {least < most && (
          <>
            {least}
            <span class="cost-ramp" style={{ background: `linear-gradient(to right, ${COST_RAMP.join()})` }} />
          </>
        )}
        {least === most && <span style={{ background: COST_RAMP[0] }} />}
        {least <= most && most}
        <span class="cost-blocked" style={{ background: BLOCKED_COLOUR }} />
        blocked
      </div>
    </div>
  );
}
