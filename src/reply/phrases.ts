// Words settle only what markup and shape leave open. In a language that is not listed, such text stays in the reply.

function anyOf(words: string): string {
  return `(?:${words.trim().replace(/\s*[,\n]\s*/g, '|')})`;
}

export const WROTE = new RegExp(
  anyOf(`wrote, writes, schrieb, écrit, escribi, scritto, escreveu, escriure, schreef, geschreven, skrev, kirjoitti
    napisa, pisze, napsal, napísal, írta, a scris, yazdı, έγραψε, пишет, писал, писав, כתב, كتب, نوشت, लिखा, เขียน
    menulis, đã viết, 写道, 寫道, 書きました, のメール, 작성, ^quoting, ^zitat von`),
  'i',
);

export const FORWARDED = new RegExp(
  anyOf(`forwarded, weitergeleitet, transféré, réexpédié, reenviad, inoltrat, encaminhad, doorgestuurd, vidarebefordra
    videresend, välitet, przekazan, přeposl, továbbít, iletilen, προωθ, пересыл, переслан, переадрес, הועבר, diteruskan
    chuyển tiếp, 转发, 轉寄, 転送, 전달`),
  'i',
);

export const FROM_LABEL = new RegExp(
  `^${anyOf(`from, von, de, da, van, från, fra, lähettäjä, od, feladó, de la, kimden, από, от, від, מאת, من, dari, từ, จาก
    发件人, 寄件者, 差出人, 送信者, 보낸 ?사람`)}\\s?[:：]`,
  'i',
);

export const SUBJECT_LABEL = new RegExp(
  `^${anyOf(`subject, betreff, objet, asunto, oggetto, assunto, onderwerp, ämne, emne, aihe, temat, předmět, tárgy
    subiect, konu, θέμα, тема, נושא, الموضوع, subjek, chủ đề, เรื่อง, 主题, 主旨, 件名, 제목`)}\\s?[:：]`,
  'i',
);

/** The line that a phone adds. */
export const SENT_FROM = new RegExp(
  `^${anyOf(`sent (?:from|with|via|using), von meinem, gesendet (?:von|mit), envoyé (?:de|depuis|à partir), enviado d
    inviato da, verzonden (?:vanaf|met|vanuit), verstuurd vanaf, skickat från, sendt fra, lähetetty, wysłane z, odesláno z
    отправлено, get, obtener, télécharger, obter, 发自我的, 从我的, 從我的, 获取, 나의, (?=i(?:Phone|Pad)から送信$)`)}` +
    '.{0,24}(?:iPhone|iPad|Android|Galaxy|Samsung|Huawei|BlackBerry|Outlook|Yahoo Mail|Proton Mail|Mail for Windows)' +
    '[^,?!]{0,24}$',
  'i',
);

const REPLY_PREFIX = new RegExp(
  `^${anyOf('re, aw, sv, vs, antw, r, rif, res, odp, ynt, vá, atb, bls, απ, σχετ, отв, ответ, השב, رد, ตอบกลับ, 回复, 回覆, 答复, 返信, 회신, 답장')}$`,
  'i',
);
const FORWARD_PREFIX = new RegExp(
  `^${anyOf('fwd?, wg, tr, rv, enc, i, vb, vl, pd, doorst, 转发, 轉寄, 転送, 전달')}$`,
  'i',
);
const PREFIX = /\s*(?:\[[^\]]{0,80}\]\s*){0,4}([\p{L}\p{M}]{1,12})\.?(?:\[\d+\])?\s?[:：]/guy;

/** The first prefix that is known decides. One that is not known may mean either, which keeps the text in the reply. */
export function isForwardSubject(subject: string): boolean {
  const prefixes = Array.from(subject.matchAll(PREFIX), (match) => match[1] as string);
  const known = prefixes.find((prefix) => REPLY_PREFIX.test(prefix) || FORWARD_PREFIX.test(prefix));
  return known === undefined ? prefixes.length > 0 : FORWARD_PREFIX.test(known);
}
