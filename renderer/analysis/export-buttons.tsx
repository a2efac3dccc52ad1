import { Download as DownloadIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Download } from '../../app/service/api.ts';
import type { TableFormat } from '../../core/formats/schema.ts';
import { download } from '../state/downloads.ts';
import { Button } from '../ui/buttons.tsx';
import type { Options } from '../ui/choices.tsx';

export const TABLE_FORMATS: Options<TableFormat> = [
  ['csv', 'CSV'],
  ['spreadsheet', 'Spreadsheet'],
  ['json', 'JSON'],
];

/** A button for each format. */
export function ExportButtons<Format>(props: {
  formats: Options<Format>;
  make: (format: Format, job: string) => Promise<Download>;
}): VNode {
  return (
    <div class="button-row" role="group" aria-label="Export">
      {props.formats.map(([format, label]) => (
        <Button key={label} icon={DownloadIcon} onClick={() => download((job) => props.make(format, job))}>
          {label}
        </Button>
      ))}
    </div>
  );
}
