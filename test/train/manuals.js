// Pages of manuals, which the labelled sets have few of. Each generator's own markup says what is navigation.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGES_PER_MANUAL = 20;
const LARGEST_PAGE = 300_000;

// These are model-labelled. `navigation` must go, `free` may go or stay, and the rest must stay.
// `paths` chooses among the files of a package.
const SPHINX = { navigation: '.related, .sphinxsidebar, .footer', free: '.toctree-wrapper, .contents' };
const DOCBOOK = { navigation: '.navheader, .navfooter, .NAVHEADER, .NAVFOOTER', free: '.toc, .TOC' };
const DOXYGEN = {
  navigation: '#top, #side-nav, #nav-path, #MSearchSelectWindow, .footer, .tabs, .tabs2, .ttc',
  free: '.summary, .toc, .levels',
  paths: /^(?!.*(?:source|members|\/search\/|\/dir_|functions|globals))/,
};
const GTK_DOC = { navigation: '.navigation, .footer', free: '.toc' };
const TEXINFO = { navigation: '.header, .nav-panel', free: '.section-toc, .menu, .contents, .shortcontents' };
const JAVADOC = {
  navigation: 'header, footer',
  free: '.table-tabs, caption, .sub-title, .subTitle',
  paths: /\/(?:api|engine)\/(?!.*(?:class-use|src-html|package-(?:tree|use))).*\//,
};
const QDOC = { navigation: '.navigationbar, .naviNextPrevious, .sidebar, .footer' };
const LINUXDOC = { navigation: 'body > a[href]', paths: /-\d+\.html$/ };

/** By generator, and then by Debian package. The manuals of one generator are in one fold. */
const MANUALS = {
  sphinx: {
    'beets-doc': SPHINX,
    'borgbackup-doc': { ...SPHINX, navigation: '.related, #left-column, [role=navigation], .footer' },
    'clang-14-doc': { ...SPHINX, navigation: 'body > .header, .topnav, .bottomnav, .footer' },
    'cmake-doc': SPHINX,
    'glance-doc': {
      navigation: 'nav, .col-lg-3, footer, .docs-byline, .docs-actions, .docs-license',
      free: '.toctree-wrapper, .contents, .col-lg-8, .col-lg-9 > .row:last-child',
    },
    'kitty-doc': {
      ...SPHINX,
      navigation: 'body > :is(svg, label), header, aside[class$=drawer], footer, .back-to-top, .content-icon-container',
    },
    'krb5-doc': { ...SPHINX, navigation: '.header-wrapper, .sidebar, .footer-wrapper' },
    'python-attr-doc': { ...SPHINX, navigation: 'nav, .wy-breadcrumbs, footer' },
    'python-django-doc': { ...SPHINX, navigation: '#hd, #sidebar, #ft', paths: /^(?!.*_modules)/ },
  },
  docbook: {
    'abs-guide': DOCBOOK,
    'aptitude-doc-fr': DOCBOOK,
    'debian-reference-de': DOCBOOK,
    'gtkmm-documentation': DOCBOOK,
    'maint-guide-ja': DOCBOOK,
  },
  doxygen: {
    'libcppunit-doc': { ...DOXYGEN, navigation: `${DOXYGEN.navigation}, body > table` },
    'libeigen3-doc': { ...DOXYGEN, navigation: `${DOXYGEN.navigation}, body > div:first-child` },
    'libsfml-doc': { ...DOXYGEN, navigation: `${DOXYGEN.navigation}, #banner-container, #footer-container` },
    'libusb-1.0-doc': DOXYGEN,
  },
  'gtk-doc': { 'libglib2.0-doc': GTK_DOC, 'libharfbuzz-doc': GTK_DOC },
  'gi-docgen': { 'libadwaita-1-doc': { navigation: 'nav, #toc, #btn-to-top, footer, #search', free: '.srclink' } },
  texinfo: {
    'festival-doc': TEXINFO,
    'libfftw3-doc': TEXINFO,
    'mit-scheme-doc': TEXINFO,
    'r-doc-html': TEXINFO,
  },
  texi2html: {
    'gettext-doc': { navigation: 'body > table[cellpadding="1"], body > p:has(> font)', paths: /gettext_\d+\.html$/ },
  },
  javadoc: { 'derby-doc': JAVADOC, 'gradle-doc': JAVADOC, 'libcommons-lang3-java-doc': JAVADOC },
  qdoc: { 'qbs-doc-html': QDOC, 'qtsensors5-doc-html': QDOC },
  mkdocs: {
    'freetype2-doc': {
      navigation: '[data-md-component=skip], header, .md-sidebar, footer',
      free: 'article > p:first-of-type',
      paths: /reference/,
    },
    'mkdocs-doc': { navigation: '.navbar, .bs-sidebar, footer, .modal' },
    'nlopt-doc': { navigation: 'nav, [role=navigation], footer, .rst-versions' },
  },
  linuxdoc: { 'bird2-doc': LINUXDOC },
  apache: { 'apache2-doc': { navigation: '#page-header, #path, .toplang, .bottomlang, #footer', free: '#quickview' } },
  asciidoc: { 'git-doc': { navigation: '#footer', free: '#toc' } },
  latex2html: { 'gnuplot-doc': { navigation: '.navigation, address', free: '.ChildLinks' } },
  node: { 'nodejs-doc': { navigation: '#column2, header, #toc' } },
  rustdoc: {
    'cargo-doc': {
      navigation: 'nav, .sub-container',
      free: '.out-of-band, .srclink, .hideme',
      paths: /^(?!.*\/src\/)/,
    },
  },
  odoc: { 'libocamlgraph-ocaml-doc': { navigation: 'nav' } },
  yodl: { 'c++-annotations-html': { navigation: 'body > ul:is(:first-of-type, :last-of-type)', paths: /\d\.html$/ } },
  docutils: { 'docutils-doc': { navigation: 'body > :is(.header, .footer, header, footer)', free: '.contents' } },
  libvirt: { 'libvirt-doc': { navigation: '#nav, #footer', free: '.contents' } },
  autogsdoc: { 'gnustep-base-doc': { navigation: 'body > font > a[href]', paths: /Reference/ } },
  ant: { 'ant-doc': { navigation: 'nav', paths: /\/manual\/(?:Tasks|Types)\// } },
  postfix: { 'postfix-doc': { navigation: 'nav', paths: /README/ } },
  ocamldoc: { 'libbatteries-ocaml-doc': { navigation: '.navbar', paths: /\/Bat/ } },
  fpdoc: { 'fp-docs-3.2.2': { navigation: 'table.bar, .footer', paths: /\/rtl\// } },
  mediawiki: {
    'cppreference-doc-en-html': {
      navigation: '#siteSub, #contentSub, .t-navbar',
      free: '.printfooter, #toc, .editsection',
    },
  },
  pydoctor: {
    'twisted-doc': {
      navigation: 'nav, footer, .sidebarcontainer, #search-results-container, #current-docs-container',
      free: '#showPrivate, .sourceLink',
      paths: /\/api\/twisted/,
    },
  },
  libxml: {
    'libxml2-doc': {
      navigation: 'td[width="200"], body > table:first-of-type h1, .navigation',
      free: 'a[href$="bugs.html"]',
      paths: /libxml2\/html\/[^/]*$/,
    },
  },
  sgi: { 'stl-manual': { navigation: 'body > font' } },

  // The manuals of these generators are set aside.
  haddock: {
    'libghc-vector-doc': {
      navigation: '#package-header, #footer',
      free: '#table-of-contents, #synopsis, .link, .info',
      paths: /\/Data-/,
    },
  },
  ldoc: { 'awesome-doc': { navigation: '#navigation, #about' } },
  halibut: {
    'putty-doc': { navigation: 'body > p:is(:first-child, :last-of-type), address', free: 'body > p:first-child + ul' },
  },
  pod: { 'rt5-doc-html': { navigation: 'body > a[href]', free: '#index' } },
  pandoc: { 'allegro5-doc': { navigation: '.sidebar, .timestamp', free: '#TOC' } },
  slurm: { 'slurm-wlm-doc': { navigation: '.site-header, .site-footer' } },
};
const FIRST_SET_ASIDE = Object.keys(MANUALS).indexOf('haddock');

/** `folder` holds each package, unpacked under its name. */
export function* readManuals(folder) {
  for (const [place, [generator, packages]] of Object.entries(MANUALS).entries()) {
    for (const [site, { paths = /./, ...label }] of Object.entries(packages)) {
      const files = readdirSync(join(folder, site), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name.endsWith('.html'))
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((name) => paths.test(name.slice(folder.length)))
        .sort();
      const step = Math.ceil(files.length / PAGES_PER_MANUAL);
      const about = { set: 'manuals', site, generator, isAside: place >= FIRST_SET_ASIDE, label };
      for (const name of files.filter((_, index) => index % step === 0)) {
        const html = readFileSync(name, 'utf8');
        if (html.length <= LARGEST_PAGE) yield { ...about, name, html };
      }
    }
  }
}
