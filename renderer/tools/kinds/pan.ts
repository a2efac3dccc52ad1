import { Hand } from 'lucide-preact';
import { dragView } from '../gestures.ts';
import type { Tool } from '../tool.ts';

export const pan: Tool = {
  id: 'pan',
  label: 'Pan',
  icon: Hand,
  shortcut: 'H',
  hint: 'Drag to move the view. With any tool, hold Space or use the middle button.',
  dragsPins: true,
  press: (pointer) => ({ ...dragView(pointer), instant: true }),
  hover: () => ({ cursor: 'grab' }),
};
