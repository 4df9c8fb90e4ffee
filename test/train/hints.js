// What the weights start from. The labelled pages are too few, and in too few languages, to teach all of these.
// Training moves each one as far as the pages give it reason to.
import { product } from './product.js';

const NAME_WEIGHT = 0.8;
const WORD_WEIGHT = 1;

const NAMES_OF_TEXT = `
  article-content article-body body-text bodytext main-content maincontent text-content news-content news-text story
  detail-content rich-media-content trs-editor abstract product-description product-details specs specifications
  postbody post-text postcontent message-body message-content user-content bbwrapper cooked answer
  standfirst dek lead intro vorspann chapo entradilla bajada inhalt artikeltext contenido cuerpo contenu corpo testo tresc`;

const NAMES_OF_CLUTTER = `
  signature sig userinfo user-info userdetails usertitle postprofile profile avatar reactions likes vote votes
  notice notices announcement announcements paywall subscription abo donate donation login register feedback helpful
  sr-only visually-hidden visuallyhidden screen-reader-text hidden d-none print noprint no-print skip transcript
  credit credits copyright legal imprint impressum privacy cmp onetrust ot-sdk cookiebot usercentrics didomi contact kontakt source
  widget widgets outbrain taboola sponsor sponsored banner werbung anzeige publicidad publicidade pub reklama
  search filter filters facet facets sort cart minicart wishlist shipping swatch crosssell rating carousel
  hot rank ranking recommend tuijian xiangguan relate relacionadas relacionados correlati lire-aussi mostread
  readmore read-more more also next tag qrcode ewm weixin wechat crumb crumbs bread foot bottom side`;

/** A word of Chinese, Japanese or Korean stands for each pair of its characters. */
const WORDS_OF_CLUTTER = `
  cookie cookies newsletter subscribe advertisement sponsored related copyright © privacy login share tags comments
  affiliate getty shutterstock unsplash pixabay istock imago dpa afp
  anzeige werbung abonnieren weiterlesen datenschutz impressum anmelden teilen drucken kommentar kommentare
  schlagwörter ähnliche interessant lesen foto bild quelle beitragsbild
  publicidad suscríbete suscribirse relacionadas relacionados interesar compartir comentarios etiquetas privacidad
  reservados publicité abonnez abonner lire partager commentaires confidentialité réservés similaires
  pubblicità iscriviti leggi condividi commenti correlati riservata riservati
  publicidade assine leia compartilhe compartilhar comentários privacidade
  reklama czytaj zobacz udostępnij komentarze prywatności prywatność zastrzeżone źródło fot
  advertentie lees delen reacties gerelateerde annons läs dela kommentarer mainos lue jaa
  реклама Реклама читайте Читайте поделиться комментарии подписаться подписывайтесь защищены Теги Фото похожие
  iklan baca bagikan komentar terkait reklam paylaş yorumlar ilgili
  责任编辑 责编 版权 免责声明 转载 推荐 热门 排行 相关 上一篇 下一篇 分享 扫码 二维码 登录 注册 评论 举报 广告 收藏 点赞 来源
  积分 回复 客户端 関連 広告 ログイン シェア 無断転載 관련 광고 무단 구독 댓글 저작권`;

const listed = (words) => words.trim().split(/\s+/);
function hashesOfText(text) {
  const reader = new product.TextReader();
  reader.read(text);
  reader.endWord();
  return reader.words;
}
const weighing = (weight, hashes) => hashes.map((hash) => [product.slotOf(hash), weight]);

/** Weights by slot. */
export const HINTS = new Map([
  ...weighing(NAME_WEIGHT, listed(NAMES_OF_TEXT).map(product.hashOfName)),
  ...weighing(-NAME_WEIGHT, listed(NAMES_OF_CLUTTER).map(product.hashOfName)),
  ...weighing(-WORD_WEIGHT, listed(WORDS_OF_CLUTTER).flatMap(hashesOfText)),
]);
