/**
 * The one place that decides what may be a secret, from a name and a value. In doubt it hides. It also runs in pages.
 * The patterns are matched against `wordsOf` a name, so `\b` is a word's edge in any style of naming.
 */

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'u');

const PASSWORD = anyOf(
  String.raw`pass ?(w|phrase|code)|\b(user)?(pass|pwd?|pswd?|mdp|pin|cvv|cvc)\b|pwd\b|mnemonic|seed ?phrase`,
  'kennwort|wachtwoord|mot ?de ?passe|contrasena|senha|has[lł]o|heslo|losenord|adgangskode|salasana|jelszo|parola|sifre',
  'пароль|密码|密碼|パスワード|暗証|비밀번호',
);
const ONE_TIME = anyOf(
  String.raw`one ?time (code|token|key)|(otp|\btan)\b|\b(otp|2 ?fa|mfa|tfa)|(two|2) ?(factor|step)|authenticator|einmal(code|kennwort)`,
  '验证码|驗證碼|校验码|動態密碼|認証番号|ワンタイム|인증 ?번호',
);
const CREDENTIAL = anyOf(
  String.raw`token(?!s\b|iz)|secret(?!ar)|jwt|bearer|credential|signature|[cx]srf|authorization|cookies?$`,
  String.raw`(api|access|private|auth|session|signing|encryption|license) ?key|sess(ion)? ?id|\bsid$|saml ?response|assertion$|verifier$`,
);
/** Holds a login unless its value is a plain word or a small number. */
const OFTEN_LOGIN = /(\b(o?auth|sig|refresh|access|remember( me)?|tokens|sess(ion)?)|nonce)$/;
/** Holds a login if its value looks random. */
const SOMETIMES_LOGIN = /\b(key|seed|ticket)$|auth(?!or)|\bsess|log(ged)? ?in/;
/** The same, but these are OAuth's names, and a site stores other things under them. */
const OAUTH = /\b(code|state)$/;
/** Says something about a secret, and is none. */
const DESCRIBES =
  /.\b(type|count|length|ttl|expires|expiry|at|in|url|uri|endpoint|method|enabled|required|label|status|error|message|hint|symbol|field)$/;
const IDENTIFIER =
  /\b(ids?|[gu]uid|oid|sha\d*|hash|etag|digest|checksum|integrity|commit|ref|rev|revision|v|ver|version|cursor|after|before|(file ?)?name|file|path|slug)$/;

const CODE = anyOf(
  String.raw`(codes?|kode?|koodi?)\b|codigo|codice|\b(kod\w|cod|token)\b`,
  'код|κωδικ|(?<![号號编編])[码碼]|コード|코드|رمز|קוד|कोड|รหัส',
);
const PROOF = anyOf(
  'verif|weryf|authent|autent|secur|segur|sicur|sicherheit|confirm|conferm|bestatig|potwierdz|recovery|backup|activation|sms',
  'подтвержд|確認|認証|인증',
);
const OTHER_CODE = anyOf(
  String.raw`\b(zip|post|area|bar|qr|sort|bank|swift|tax|item|uni|en|de|geo|short)( ?code|kode?)`,
  String.raw`postal|postleit|poczt|promo|coupon|cupo[nm]|discount|descuento|desconto|sconto|rabat|voucher|gutschein|referral|fiscal`,
  String.raw`\b(country|product|source|status|error|language|currency|colou?r|project|search|barras)`,
  'почтов|промо|邮政|郵便|우편|优惠|クーポン',
);

const NOTHING = /^(\W?|true|false|null|undefined|\*+|\{\{\w+\}\})$/;
const PLAIN = /^([A-Za-z][a-z]{0,11}|[A-Z]{2,3}|[a-z]{2}[-_][A-Za-z]{2}|\d{1,3}[a-z]{0,2})$/;
const DATE = /^\d{4}-\d\d-\d\d(T\d\d)?$/;

/** What is a credential wherever it stands: a JSON Web Token, an HTTP credential or a private key. */
export const TOKEN =
  /(?<![\w-])eyJ[\w-]{7,}\.[\w.-]{8,}|(?<=\b(?:Bearer|Basic) )(?=[a-z]*[^a-z\s])[\w.~+/=-]{16,}|(?<=PRIVATE KEY-----)[^-]{40,}/;

const wordsOf = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+|(?<=\p{L}{2})\d+(?![\p{L}\d])/gu, ' ')
    .trim();

/** Whether some word of the text, of at least `length` characters, is not one that a person would write. */
const hasRandomWord = (text: string, length: number): boolean =>
  (text.match(/[\w+=-]+/g) ?? []).some((word) => {
    if (word.length < length || DATE.test(word)) return false;
    const caseChanges = word.match(/[a-z][A-Z]/g)?.length ?? 0;
    return /\d/.test(word) || /[a-z]{20}/i.test(word) || caseChanges > word.length / 5 || word.length >= 32;
  });

/** Letters and digits take turns in a generated value. */
const turnsIn = (text: string): number => text.match(/\d(?=[a-z])|[a-z](?=\d)/gi)?.length ?? 0;

/** One long run of letters and digits, perhaps with a prefix. A UUID, a slug or an address is none. */
const looksGenerated = (value: string): boolean =>
  /^[\w+=.~-][\w+/=.~-]{23,}$/.test(value) && (value.match(/[a-z\d]{16,}/gi) ?? []).some((run) => turnsIn(run) >= 4);

function isBeyondDoubt(words: string, value: string): boolean {
  if (NOTHING.test(value)) return false;
  if (TOKEN.test(value)) return true;
  const isProof = CODE.test(words) && PROOF.test(words);
  return !DESCRIBES.test(words) && (isProof || [PASSWORD, ONE_TIME, CREDENTIAL].some((each) => each.test(words)));
}

/** Whether nothing but a secret goes under this name, or looks like this value. */
export const isSurelySecret = (name: string, value: string): boolean => isBeyondDoubt(wordsOf(name), value);

/** For a parameter, a header or a part of a body. */
export function isSecret(name: string, value: string): boolean {
  const words = wordsOf(name);
  if (isBeyondDoubt(words, value)) return true;
  if (NOTHING.test(value) || PLAIN.test(value)) return false;
  if (OFTEN_LOGIN.test(words)) return !(words.endsWith('tokens') && /^\d+$/.test(value));
  if (CODE.test(words) && !OTHER_CODE.test(words) && /^\d{6,8}$/.test(value)) return true;
  if (DESCRIBES.test(words) || IDENTIFIER.test(words)) return false;
  const isSuspect = SOMETIMES_LOGIN.test(words) || OAUTH.test(words);
  const isRandom = /^[^\s@]+$/.test(value) && hasRandomWord(value, 10) && !/^[A-Z]+-?\d+$/.test(value);
  return looksGenerated(value) || (isSuspect && isRandom);
}

/** Whether it is long and odd enough to be the same secret wherever it turns up. */
export const isDistinctive = (value: string): boolean => hasRandomWord(value, 12);

export const isLoginName = (name: string): boolean => mayBeLogin(name, 'any');

/** A header that is named after a login holds one, however plain its value. */
export const isSecretHeader = (name: string, value: string): boolean =>
  isSecret(name, value) || (isLoginName(name) && !/^(:|access-control-|www-)/i.test(name));

/** For what a site has stored, where a login has no fixed name or form. Only what is plainly none shows. */
export const mayBeLogin = (name: string, value: string): boolean =>
  isSecret(name, value) ||
  (!NOTHING.test(value) && [OFTEN_LOGIN, SOMETIMES_LOGIN].some((each) => each.test(wordsOf(name)))) ||
  hasRandomWord(value, 8) ||
  [...value.matchAll(/([\w.-]{1,60})=([^&;\s]*)/g)].some(([, key = '', part = '']) =>
    mayBeLogin(key, part.replaceAll('=', '')),
  );

/** A cookie shows only if it holds a word, a language tag or a small number. */
export const mayBeLoginCookie = (name: string, value: string): boolean =>
  mayBeLogin(name, value) || !(PLAIN.test(value) || /^\d{0,4}$/.test(value));

/**
 * What a field that shows its text asks for, by its names, label and placeholder. `code` is a one-time code. With `maybe`
 * it is called a code, a key or a password, and what is typed into it decides.
 */
export function askedFor(clues: string[]): 'code' | 'maybe' | undefined {
  const all = clues.map(wordsOf);
  const says = (pattern: RegExp): boolean => all.some((words) => pattern.test(words));
  if (says(ONE_TIME) || all.some((words) => CODE.test(words) && PROOF.test(words))) return 'code';
  const isNamed = [CODE, PASSWORD, /(api|access|private|secret) ?key|secret$|^verif\w*$/].some(says);
  return isNamed && !says(OTHER_CODE) && !says(/\b(hint|name|e ?mail)$/) ? 'maybe' : undefined;
}

/** Whether what was typed into such a field can be a secret. A label may speak of a code and ask for a phone number. */
export function couldBeCode(asked: 'code' | 'maybe', value: string): boolean {
  if (/^\S+@\S+\.\S*$|^\+\d/.test(value) || /^\d{10,}$/.test(value.replace(/[\s()-]/g, ''))) return false;
  const isWords = /^\p{L}?[\p{Ll}\p{Lo}\s]+$|\p{Ll}{2} \p{Ll}{2}|^\p{Lu}{1,3}$/u.test(value);
  return asked === 'code' || !isWords;
}
