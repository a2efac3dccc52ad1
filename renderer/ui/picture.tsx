import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../app/service/api.ts';

/** A picture in a frame, which stands empty until there is one. */
export function PictureFrame(props: { picture: Picture | null | undefined; label: string; busy?: boolean }): VNode {
  const { picture, label, busy } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!picture) return;
    const image = new ImageData(new Uint8ClampedArray(picture.pixels), picture.width, picture.height);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [picture]);
  return (
    <span class="picture" aria-busy={busy}>
      {picture && (
        <canvas
          ref={canvas}
          class={Math.max(picture.width, picture.height) < 160 ? 'enlarged' : undefined}
          role="img"
          aria-label={label}
          width={picture.width}
          height={picture.height}
        />
      )}
    </span>
  );
}
