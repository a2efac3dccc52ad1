import { parser } from 'sax';
import type { Task } from '../../task.ts';
import { faultAt, parsing } from '../shared/faults.ts';

export type Attributes = Readonly<Partial<Record<string, string>>>;

export interface XmlVisitor {
  open(name: string, attributes: Attributes, line: number): void;
  close(name: string): void;
  text?(text: string): void;
}

const STEP = 1 << 17;

/** Streams a document. Entities that it declares are never expanded or fetched. */
export function walkXml(bytes: Uint8Array, visitor: XmlVisitor, task: Task): void {
  const xml = parser(true, { strictEntities: true, maxTagDepth: 64, maxBufferLength: 1 << 22 });
  xml.onerror = ({ message }) => {
    throw faultAt(xml.line + 1, `the XML is broken: ${message.split('\n')[0].slice(0, 100).toLowerCase()}`);
  };
  xml.onopentag = ({ name, attributes }) => visitor.open(name, attributes as Attributes, xml.line + 1);
  xml.onclosetag = (name) => visitor.close(name);
  xml.ontext = xml.oncdata = (text) => visitor.text?.(text);
  parsing('XML', () => {
    for (let at = 0; at < bytes.length; at += STEP) {
      task.checkpoint();
      task.progress(at / bytes.length);
      xml.write(bytes.subarray(at, at + STEP));
    }
    xml.close();
  });
}
