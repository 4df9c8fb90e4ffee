// Pages of generated manuals, which the labelled sets have few of. A generator's own markup says what is navigation.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGES_PER_MANUAL = 20;
const LARGEST_PAGE = 400_000;

/** By Debian package, the selector of its navigation. */
const NAVIGATION = {
  'apache2-doc': '#page-header, #path, .toplang, .bottomlang, #footer, #quickview',
  'git-doc': '#footer',
  'gnuplot-doc': '.navigation, address',
  'libcommons-lang3-java-doc': 'header, footer',
  'libeigen3-doc': '#top, #side-nav, #nav-path, #MSearchSelectWindow, .footer',
  'libglib2.0-doc': '.navigation, .footer',
  'mkdocs-doc': '.navbar, .bs-sidebar, footer, .modal',
  'nodejs-doc': '#column2, header, #toc',
  'python-django-doc': '#hd, #sidebar, #ft',
  'r-doc-html': '.header, .nav-panel',
};

/** `folder` holds each package, unpacked under its name. */
export function* readManuals(folder) {
  for (const [site, navigation] of Object.entries(NAVIGATION)) {
    const files = readdirSync(join(folder, site), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.html'))
      .map((entry) => join(entry.parentPath, entry.name))
      .sort();
    const step = Math.ceil(files.length / PAGES_PER_MANUAL);
    for (const name of files.filter((_, index) => index % step === 0)) {
      const html = readFileSync(name, 'utf8');
      if (html.length <= LARGEST_PAGE) yield { set: 'manuals', name, site, label: { navigation }, html };
    }
  }
}
