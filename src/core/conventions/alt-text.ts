// Alt text that says that there is a picture, and little or nothing about it.
import type { Element } from '../parse/tree.js';
import { lazyPattern } from '../text/memoize.js';
import { tinySides } from './images.js';

const LOGO = 'logo|logotipo|logotype|логотип|ロゴ|로고';
const ICON = 'icon|icono|icône|ícone|icona|иконка|アイコン|图标|아이콘';
const PICTURE =
  'image|img|imagen|imagem|immagine|afbeelding|bild|grafik|picture|pic|photo|foto|graphic|illustration|symbol|thumbnail|banner|' +
  'spacer|divider|separator|изображение|картинка|фото|画像|写真|バナー|图片|圖片|이미지';
const ANY_PICTURE = `${LOGO}|${ICON}|${PICTURE}|alt[ _]text`;
/** These name a place in a template, but with a number or another word they may say something. */
const PLACE =
  'pixel|product|item|signature|avatar|placeholder|background|decoration|border|arrow|shadow|header|footer|hero|alt';
const FILLER = `${PLACE}|text|your|our|company|brand|large|small|main|top|bottom|left|right|grid|inline|social|masthead|feature|tracking|here|link`;

const placeName = lazyPattern(
  `^(?:(?:${FILLER})[ _-])*(?:(?:${ANY_PICTURE})(?:[ _-](?:${ANY_PICTURE}|${FILLER}))*(?:[ _-]?\\d{1,3})?|${PLACE})$`,
  'i',
);
const LONGEST_PLACE = 80;
const FILE_NAME = /^cid:\S+$|^(?!.* \S*\/).*[^\s.]\.(?:png|gif|jpe?g|webp|svg|avif|bmp|tiff?|heic)(?:[?@]\S*)?$/i;
const LONGEST_FILE_NAME = 300;
const ASKS_FOR_IMAGES =
  /^(?:please )?(?:enable|allow|turn on|display|load) (?:the |your )?images(?:\W*$| (?:to (?:see|view|display|read)|in|for)\b\D*$)|^image removed by sender\.?$/i;

export function saysNothing(alt: string): boolean {
  if (alt.length > LONGEST_FILE_NAME) return false;
  return FILE_NAME.test(alt) || (alt.length <= LONGEST_PLACE && (placeName().test(alt) || ASKS_FOR_IMAGES.test(alt)));
}

const LAST_PARAGRAPH = /\n\r?\n[^\n]{1,90}$/;
const BY_MACHINE = /[Aa]utom[aá]t|\b(?:AI|KI|IA)\b|[Аа]втомат|自[動动]|자동/;
const GENERATED = /g[eé]n[eé]r|gerad|luotu|vytvoř|созда|生成|產生|생성/i;
const pictureWord = lazyPattern(`\\b(?:${ANY_PICTURE})\\b`, 'i');

/** Office makes alt text up, and says so in a second paragraph. Gives what is worth keeping of it, or null for other text. */
function withoutOfficeNotice(alt: string): string | null {
  const notice = LAST_PARAGRAPH.exec(alt);
  if (notice === null || !BY_MACHINE.test(notice[0]) || !GENERATED.test(notice[0])) return null;
  const guess = alt.slice(0, notice.index).trim();
  return guess.split(' ', 3).length < 3 || pictureWord().test(guess) ? '' : guess;
}

/** The text to give for an image whose own alt text will not do. That may be none. Null if it will do. */
export function betterAlt(image: Element): string | null {
  const { attributes } = image;
  const alt = attributes.get('alt')?.trim();
  if (!alt) return null;
  // A strip of a sliced picture may carry the words of the whole.
  if (tinySides(image) === 2 || saysNothing(alt)) return '';
  // An icon has room for only the initial of its name.
  const title = alt.length === 1 ? attributes.get('title') : undefined;
  return title?.startsWith(alt) ? title : withoutOfficeNotice(alt);
}

const logoWithName = lazyPattern(
  `^(?<name>[\\p{L}\\d.&]+(?: [\\p{Lu}\\d&][\\p{L}\\d.&]*){0,3})(?:['’]s)?(?: team| company| brand)?[ _-](?:${LOGO}|Logo|LOGO)$`,
  'u',
);
const pictureWithName = lazyPattern(
  `^(?<name>\\p{L}+)(?:['’]s(?: profile)?)?[ _-](?:(?<icon>${ICON})|${PICTURE})[ _-]?\\d*$`,
  'iu',
);

/** Takes alt text such as "Acme logo" or "calendar icon" apart. */
export function namedPicture(alt: string): { name: string; kind: 'logo' | 'icon' | 'picture' } | null {
  if (alt.length > LONGEST_PLACE) return null;
  const logo = logoWithName().exec(alt)?.groups;
  const { name, icon } = logo ?? pictureWithName().exec(alt)?.groups ?? {};
  return name === undefined ? null : { name, kind: logo ? 'logo' : icon ? 'icon' : 'picture' };
}
