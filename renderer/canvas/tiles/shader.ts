// Tiles hold ids, not colours. So recolouring a terrain, or switching to the cost view, uploads only the palette.
import { GlProgram } from 'pixi.js';

const vertex = `#version 300 es
in vec2 aPosition;
uniform vec4 uScreen; // The tile's left, top, right and bottom in clip space.
uniform vec4 uTexels; // The same edges in texels.
out vec2 vTexel;

void main() {
  vTexel = mix(uTexels.xy, uTexels.zw, aPosition);
  gl_Position = vec4(mix(uScreen.xy, uScreen.zw, aPosition), 0.0, 1.0);
}`;

const fragment = `#version 300 es
precision highp float;
in vec2 vTexel;
uniform sampler2D uIds;
uniform sampler2D uPalette;
uniform vec2 uLast;  // The last texel that lies on the map.
uniform vec2 uStyle; // Device pixels per texel, and the strength of grid lines.
out vec4 colour;

vec4 colourAt(vec2 texel) {
  float id = texelFetch(uIds, ivec2(clamp(texel, vec2(0.0), uLast)), 0).r;
  return texelFetch(uPalette, ivec2(id * 255.0 + 0.5, 0), 0);
}

void main() {
  // A pixel takes each texel's colour by the area that it covers: edges are sharp, and even at any zoom.
  float pixels = uStyle.x;
  vec2 corner = floor(vTexel + 0.5);
  vec2 share = clamp((vTexel - corner) * pixels + 0.5, 0.0, 1.0);
  colour = mix(
    mix(colourAt(corner - 1.0), colourAt(corner - vec2(0.0, 1.0)), share.x),
    mix(colourAt(corner - vec2(1.0, 0.0)), colourAt(corner), share.x),
    share.y);

  vec2 fromEdge = fract(vTexel + 0.501 / pixels) * pixels;
  float line = step(min(fromEdge.x, fromEdge.y), 1.0) * uStyle.y;
  float ink = step(dot(colour.rgb, vec3(0.3, 0.6, 0.1)), 0.45);
  colour.rgb = mix(colour.rgb, vec3(ink), line);
}`;

export function tileProgram(): GlProgram {
  return GlProgram.from({ name: 'tile', vertex, fragment });
}
