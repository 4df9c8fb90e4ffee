// Words settle only what markup and shape leave open. In a language that is not listed, such text stays in the reply.
import { lazyPattern } from '../../core/text/memoize.js';

/** The entries are patterns, between commas or line ends. */
function anyOf(entries: string): string {
  return `(?:${entries.trim().replace(/\s*[,\n]\s*/g, '|')})`;
}

function words(entries: string): string {
  return `(?<![\\p{L}\\p{N}@./-])${anyOf(entries)}(?![\\p{L}\\p{N}@])`;
}

function label(entries: string): () => RegExp {
  return lazyPattern(`^${anyOf(entries)}$`, 'iu');
}

export const WROTE = lazyPattern(
  `${words(`wrote, writes, schrieb, geschrieben, a écrit, escribió, ha scritto, escreveu, va escriure, schreef, het volgende geschreven
    skrev(?: følgende| följande)?, skrifaði, kirjoitti, kirjutas, rakstīja, rašė, napisa\\p{L}*(?:\\(a\\))?, pisze, napsal\\p{L}?
    napísal\\p{L}?, (?:ezt )?írta, a scris, (?:tarihinde )?(?:şunu |şunları )?yazdı, έγραψε, пишет, пише, (?:на)?писа[лв]?\\p{L}?
    כתבה?, كتبت?, نوشت, लिखा, menulis, đã viết, ^quoting, ^zitat von, ^citando`)}|${anyOf('เขียน, 写道, 寫道, 書きました, のメール, のメッセージ, 작성')}`,
  'iu',
);

/** Words that a client never puts into "… wrote:", where it names no recipient. Case matters, since a sender may be called "Your Bank". */
export const PERSONAL = lazyPattern(
  `${words(`I, i(?= \\p{Ll}+ \\p{Ll}), ^(?:My|We|Our|You|Your|He|She|They|Ich|Wir|Je|Nous|Vous|Ik|Jag|Jeg|Я), my, me, we, our, you, your, he, she, they
    ich, wir, mir, mein\\p{L}*, unser\\p{L}*, dein\\p{L}*, Ihnen, [Jj]['’]ai, nous, vous, votre, notre
    yo, usted, nuestr[oa], escribí, envié, ho, mi[oa], vostr[oa], eu, meu, minha, você, ik, mijn, jullie, uw, jag, jeg, я, мы, вы, мой, ваш\\p{L}?
    wrote to, schrieb an, écrit (?:à|au), escribió a, schreef aan, skrev till?`)}|${anyOf('私は, 私が, 我[在已于於给給], 제가, 저는')}`,
);

/** Small words of languages in which every client writes its verb. A line that has one, and no verb, is the writer's. */
export const LEADS_IN =
  /(?:^| )(?:on|at|to|for|from|with|in|since|gets|says|said|am|um|vom|von|für|mit|le|du|pour|avec|el|para|con)[ :]/i;

/** The starts of words in the notices that close a company's signature. */
export const NOTICE = lazyPattern(
  anyOf(`confiden, privileged, recipient, registered, environment, printing, vertraulich, umwelt, imprimer, imprimir, riservat
    vertrouwelijk, конфиденц`),
  'i',
);

export const FORWARDED = lazyPattern(
  anyOf(`forwarded, weitergeleitet, transféré, réexpédié, reenviad, inoltrat, encaminhad, doorgestuurd, vidarebefordra
    videresend, välitet, przekazan, přeposl, továbbít, iletilen, προωθ, пересыл, переслан, переадрес, הועבר, diteruskan
    chuyển tiếp, 转发, 轉寄, 転送, 전달`),
  'i',
);

/** A whole line, with the words between dashes. */
export const ORIGINAL_MESSAGE = lazyPattern(
  `^[-_=—]{2,} ?${anyOf(`original[ -]?(?:message|e?-?mail|nachricht|meddelande), reply message, ursprüngliche nachricht, (?:message|mail) d['’]origine
    (?:mensaje|mensagem|message|missatge|mesaj) original, messaggio originale, (?:oorspronkelijk|origineel) bericht
    ursprungligt meddelande, oprindelig (?:meddelelse|besked), opprinnelig melding, alkuperäinen viesti, oryginalna wiadomość
    wiadomość oryginalna, původní (?:zpráva|e.mail), eredeti üzenet, (?:orijinal mesaj|özgün İleti), αρχικό μήνυμα, исходное сообщение
    הודעה מקורית, الرسالة الأصلية, pesan asli, 原始[邮郵]件, [邮郵]件原件, 元のメッセージ, 원본 (?:메시지|이?메일)`)}(?: follows)? ?[-_=—]{2,}$`,
  'i',
);

export const FROM_LABEL =
  label(`from, von, de, da, van, från, fra, frá, lähettäjä, saatja, od, feladó, de la, kimden, gönderen, από, от, от кого
    від, מאת, من, از, dari, từ, จาก, 发件人, 寄件[者人], 差出人, 送信者, 보낸 ?사람, 발신`);

export const TO_LABEL =
  label(`to, an, à, a, para, per, aan, till, til, vastaanottaja, do, komu, címzett, către, kime, alıcı, προς, кому, до
    אל, إلى, به, kepada, đến, tới, ถึง, 收件[人者], 宛先, 받[는은] ?사람, 수신`);

/** Outlook's label for the date. A form says "Date". */
export const SENT_LABEL =
  label(`sent, gesendet, envoyé(?: le)?, enviad[oa](?: el| em)?, inviato, verzonden, skickat, sendt, lähetetty, wysłano
    wysłane, odesláno, odoslané, elküldve, küldve, trimis, gönderildi, gönderilme, στάλθηκε, отправлено, надіслано, נשלח, تم الإرسال
    dikirim, đã gửi, ส่ง, 发送时间, 寄件日期, 送信日時, 보낸 날짜`);

export const SUBJECT_LABEL =
  label(`subject, betreff, objet, sujet, asunto, oggetto, assunto, onderwerp, ämne, emne, efni, aihe, teema, temat
    předmět, predmet, tárgy, subiect, konu, θέμα, тема, נושא, الموضوع, موضوع, subjek, chủ đề, เรื่อง, 主题, 主旨, 件名, 제목`);

const ANSWERS =
  words(`answers, answered, comments, replies, replied, responses, responded, my (?:answer|reply|response|notes)
  antworten, anmerkungen, kommentare, réponses, commentaires, respuestas, comentarios, risposte, respostas, antwoorden, ответы`);
const BELOW = words(`below, in-?line, in (?:red|blue|green|bold|caps), unten, in (?:rot|blau), ci-dessous
  en (?:rouge|bleu|rojo|azul), abajo, sotto, in rosso, abaixo, hieronder, ниже`);

/** The writer says that the answers are typed into the earlier message. */
export const ANSWERS_BELOW = lazyPattern(
  [
    `${ANSWERS}[^.!?]{0,40}${BELOW}`,
    `${BELOW}[^.!?]{0,20}${ANSWERS}`,
    `${words('see, siehe, voir, ver, vedi, zie, см\\.')} ${BELOW}(?: ${BELOW})?(?: ?[.!]|$)`,
  ].join('|'),
  'iu',
);

/** A whole line that a helpdesk puts above its message. */
export const REPLY_ABOVE = lazyPattern(
  `^${anyOf(`(?:please )?(?:(?:type|write|enter|add|post|put) )?(?:your )?(?:reply|respond|response|answer|comments?|write)(?: only)? above this line(?: to [a-z ]+)?
    (?:please )?do not (?:write|edit|reply|type) below this line
    (?:bitte )?(?:(?:antworten|schreiben|geben) sie )?(?:bitte )?(?:ihre antwort )?(?:oberhalb|über) dieser (?:zeile|linie)(?: antworten| ein| eingeben| schreiben)?
    (?:veuillez |merci de )?(?:répond(?:re|ez)|(?:saisi|écri|tape)\\p{L}+ votre réponse) au-dessus de cette ligne
    (?:por favor.? )?(?:respond[ae]r?|escr[ie][bv][ae] (?:[st]ua? )?resp\\p{L}+) (?:por encima|encima|arriba|acima) de ?(?:esta) l[ií]n[eh]a
    (?:rispond\\p{L}+|scrivi la (?:tua )?risposta) (?:al di )?sopra (?:di )?questa (?:riga|linea)
    (?:typ uw )?(?:antwoord|reageer) boven deze (?:regel|lijn), svara? (?:ovanför|over) (?:denna|denne) (?:rad|linjen?)
    odpowiedz powyżej tej linii, (?:пишите ответ|отвечайте|ответьте) выше этой (?:строки|линии)
    この行より上に返信(?:を入力)?してください, 请在此行(?:上方|以上)(?:输入您的)?回复`)}$`,
  'iu',
);

/** The parts of the line that a phone or an app adds: how it opens, what it names, and its other words. */
export const SENT_FROM = lazyPattern(
  `^${anyOf(`sent (?:from|with|via|using), von meinem(?:/meiner)?, gesendet (?:von|mit|über), envoyé (?:depuis|de|à partir|avec), enviado (?:desde|d[eo]|con|com)
    inviato (?:dal?|con), verzonden (?:vanaf|met|vanuit|via), verstuurd vanaf, skickat från, sendt fra, lähetetty, wysłane z, odesláno z
    отправлено, надіслано, (?:get|obtener|télécharger|obtenir|obter|baixar|scarica|ottieni|hämta|hent|last ned|获取|取得)(?= ?(?:o )?(?:Outlook|BlueMail))
    (?=Outlook (?:für|voor|for) \\w+ (?:beziehen|herunterladen|downloaden|を取得)), 发自, 从我的, 從我的, 나의, 내, (?=\\w+(?:から送信|에서 보냄))`)}`,
  'iu',
);
export const DEVICE =
  /iPhone|iPad|Android|Galaxy|Samsung|Huawei|Xiaomi|Xperia|HTC|Nokia|Pixel|BlackBerry|Outlook|BlueMail|Gmail|Yahoo|AOL|Proton ?Mail|Windows|K-9|Thunderbird|Sparrow|Superhuman|Airmail|my (?:smart)?phone|my mobile/i;
export const SENT_FROM_FILLER = lazyPattern(
  `${words(`iOS, my, the, an, for, from, by, on, all new, app, mail, mobile, (?:smart)?phone, device, tablet, wireless, secure email, gesendet, für, meinem, mit, der, beziehen
    herunterladen, mon, pour, appareil, de, mi, para, o, meu, mio, per, dispositivo, mijn, voor, downloaden, min, för, til, mojego, mého, моего, мого, с, из, з, для`)}|${anyOf(`i(?:Phone|Pad)\\p{Ll}*, 我的, 手机, 发送, 傳送, から送信, を取得, 에서 보냄, 에서 보낸 메일`)}`,
  'giu',
);

export const SIGN_OFF = lazyPattern(
  `^${anyOf(`(?:(?:with )?(?:best|kind|warm|many) )?(?:regards|wishes|thanks), best, cheers, thank you, (?:yours )?(?:sincerely|faithfully), all the best
    (?:mit )?(?:\\p{L}+ )?grü(?:ß|ss)en?, (?:bien )?cordialement, (?:un )?saludos?(?: cordiales)?, atentamente, cordiali saluti, atenciosamente
    (?:met )?vriendelijke groet(?:en)?, med (?:vänlig|venlig|vennlig) h\\p{L}+, ystävällisin terveisin, pozdrawiam, s pozdravem, с уважением`)}[,.!]?$`,
  'iu',
);

export const GREETING = lazyPattern(
  `^${words(`hi, hello, hey, dear, good (?:morning|afternoon|evening), hallo, guten (?:tag|morgen), sehr geehrte\\p{L}?, liebe\\p{L}?, bonjour
    salut, hola, buenos días, ciao, buongiorno, olá, bom dia, beste, hoi, hej, hei, dzień dobry, dobrý den, здравствуйте, привет, こんにちは, [你您]好`)}`,
  'iu',
);

export const POSTSCRIPT = lazyPattern(
  `^\\(?(?:${words(`(?:p\\.? ?)+s, p\\.? ?d, n\\.? ?b, nachtrag, з\\.?ы, п\\.? ?с, υ\\.?γ, (?:ui|update|edit)(?=[.:]), btw, by the way
    (?:oh|also)(?=\\W+(?:and|i|please|can|could|the|my) ), one (?:more|last) thing, (?:i )?(?:almost )?forgot, übrigens, au fait, por cierto`)}|追伸|追記|又及|附言|추신)`,
  'iu',
);

const REPLY_PREFIX = anyOf(
  're, aw, sv, antw, r, rif, res, odp, ynt, vá, atb, bls, απ, σχετ, отв, ответ, השב, رد, ตอบกลับ, 回复, 回覆, 答复, 返信, 회신, 답장',
);
const FORWARD_PREFIX = anyOf('fwd?, wg, tr, rv, enc, i, vb, vl, vs, pd, doorst, 转发, 轉寄, 転送, 전달');
/** Gateways put their own tags ahead of a subject's prefix, in any form. */
export const KNOWN_PREFIX = lazyPattern(
  `(?<![\\p{L}\\p{N}])(?:${REPLY_PREFIX}|(${FORWARD_PREFIX}))\\.?(?:\\[\\d+\\])?\\s?[:：]`,
  'iu',
);
export const ANY_PREFIX = lazyPattern(
  String.raw`^\s*(?:\[[^\]]{0,80}\]:?\s*){0,4}[\p{L}\p{M}]{1,12}\.?\s?[:：]|\(fwd\)$`,
);
/** How a client in Finnish introduces an earlier message. */
export const FINNISH = /lähettäjä|kirjoitti|alkuperäinen/i;
