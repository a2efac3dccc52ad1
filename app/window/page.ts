import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';

export interface PageFile {
  readonly headers: Record<string, string>;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** By path from the page's address, which itself is ''. */
export type Page = ReadonlyMap<string, PageFile>;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  // The browser host's token is part of the address.
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** Reads the built renderer whole, so that no request ever names a path on disk. */
export function loadPage(folder: string): Page {
  const page = new Map<string, PageFile>();
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (entry.isDirectory()) {
        visit(`${path}/`);
        continue;
      }
      const headers = { ...HEADERS, 'Content-Type': lookup(path) ?? 'application/octet-stream' };
      page.set(path === 'index.html' ? '' : path, { headers, bytes: readFileSync(join(folder, path)) });
    }
  };
  visit('');
  return page;
}
