import type { VNode } from 'preact';
import type { MapState } from '../../app/service/api.ts';
import { ActionButton } from '../actions/action-button.tsx';
import { changeReach, reachQuestion } from '../analysis/reach.ts';
import { namedOptions, Select } from '../ui/choices.tsx';
import { Labelled, NumberField } from '../ui/fields.tsx';
import { Section } from '../ui/section.tsx';
import { ProfilePicker } from './profile-picker.tsx';

export function AnalyseTab({ map }: { map: MapState }): VNode {
  return (
    <div class="scrolling">
      <div class="section">
        <Labelled text="Profile">
          <ProfilePicker map={map} />
        </Labelled>
      </div>
      <Section title="Reach">
        <p class="hint">Everywhere that a point reaches within a budget.</p>
        <ReachSettings map={map} />
        <ActionButton id="analyse.reach" />
      </Section>
      <Section title="Regions">
        <p class="hint">A colour for each connected area shows what is cut off.</p>
        <ActionButton id="analyse.regions" />
      </Section>
      <Section title="Matrix">
        <p class="hint">The cost between every two named points.</p>
        <ActionButton id="analyse.matrix" />
      </Section>
      <Section title="Batch">
        <p class="hint">
          Routes for a CSV with the columns <code>from_x,from_y,to_x,to_y</code>, or a <code>.scen</code> file.
        </p>
        <ActionButton id="analyse.batch" />
      </Section>
    </div>
  );
}

function ReachSettings({ map }: { map: MapState }): VNode {
  const question = reachQuestion.value;
  if (!question) return <p class="hint">Add a point to the map first.</p>;
  return (
    <>
      <Labelled text="From">
        <Select
          label="Reach from"
          value={question.place.id}
          options={namedOptions(map.places)}
          onChange={(placeId) => changeReach({ placeId })}
        />
      </Labelled>
      <Labelled text="Budget" hint="The highest cost">
        <NumberField
          label="Budget"
          value={question.maxCost}
          min={1e-6}
          onChange={(maxCost) => changeReach({ maxCost })}
        />
      </Labelled>
      <Labelled text="Bands">
        <NumberField
          whole
          label="Bands"
          value={question.bands}
          min={1}
          max={32}
          onChange={(bands) => changeReach({ bands })}
        />
      </Labelled>
    </>
  );
}
