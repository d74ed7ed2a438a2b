import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { askedFor, couldBeCode, isSecret } from '../src/guards/classifier.ts';
import { maskAddresses, maskCredentials, maskHeaders } from '../src/guards/credentials.ts';
import { Masker } from '../src/guards/masker.ts';
import { storedValue } from '../src/guards/stored-logins.ts';

const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJlLWhlcmU';
const RANDOM = 'Zk3pQ9xT2mV7bN4cR8wL5yH1jD6f';
const HEX = '9f86d081884c7d659a2feaa0c55ad015';
const UUID = '3f2504e0-4f89-41d3-9a0c-0305e82c3301';

const each = (names: string, value: string, secret: boolean) =>
  names.split(/\s*,\s*/).map((name) => ({ name, value, secret }));

/** Every place that can show a value is checked against this one table. */
const TABLE = [
  ...each(
    `password, pwd, pass, pw, passwd, user[password], user_pass, userPassword, j_password, pass1, login.pwd, wpPassword,
     Passwort, contraseña, senha, hasło, пароль, 密码, mot_de_passe, passphrase, client_secret, api_key, apiKey, x-api-key,
     access_token, id_token, refreshToken, authenticity_token, csrfmiddlewaretoken, _csrf, jwt, authorization, PHPSESSID,
     sid, X-Amz-Signature, SAMLResponse, code_verifier`,
    'swordfish',
    true,
  ),
  ...each('otp, totp, pin, code, mfa_code, verificationCode, twoFactorCode, smsCode, passcode, tan', '493817', true),
  ...each('refresh, access, session, auth, sig, code, key, ticket, _wpnonce, remember_me', 'r-81f3a9c2d4', true),
  ...each('session, code, key', UUID, true),
  ...each('data, t, q, id', JWT, true),
  ...each('data, t, blob', RANDOM, true),
  ...each('k', HEX, true),
  ...each('x', `sk_live_${RANDOM}`, true),
  ...each('author, compass, passenger, secretary, bypass, spinner, role, access, session, token_type', 'admin', false),
  ...each('author, login, email', 'ada1815@example.com', false),
  ...each('zip_code, postcode, status_code, page, max_tokens, expires_in, total', '90210', false),
  ...each('code, key, state', 'INVALID_ARGUMENT', false),
  ...each('key, ticket', 'PROJ-12345', false),
  ...each('code', '40001', false),
  ...each('passwordError, tokenSymbol, possession', 'short5', false),
  ...each('password, secret', '$ecret1', true),
  ...each('recovery_codes', '1111-2222', true),
  ...each('refresh', '30s', false),
  ...each('id, sha, commit, etag, x-request-id, ver, cursor', HEX, false),
  ...each('id, order, project', UUID, false),
  ...each('slug, title, q', 'ten-things-about-http2-and-html5-in-2024', false),
  ...each('has_password, token, authenticated', 'true', false),
  ...each('token_url', 'https://example.com/oauth/token', false),
];

const PLACES: Record<string, (name: string, value: string) => string> = {
  query: (name, value) => maskAddresses(`Went to https://a.test/x?${new URLSearchParams({ a: '1', [name]: value })}.`),
  fragment: (name, value) => maskAddresses(`Home · /cb#${new URLSearchParams({ [name]: value })}&b=2`),
  'address in an address': (name, value) =>
    maskAddresses(`/login?next=${encodeURIComponent(`/cb?${new URLSearchParams({ [name]: value })}`)}`),
  form: (name, value) => maskCredentials(String(new URLSearchParams({ [name]: value, b: '2' }))),
  json: (name, value) => maskCredentials(JSON.stringify({ user: { [name]: value } }, null, 2)),
  'json list': (name, value) => maskCredentials(JSON.stringify({ [name]: [value, value] })),
  'json in json': (name, value) => maskCredentials(JSON.stringify({ body: JSON.stringify({ [name]: value }) })),
  console: (name, value) => maskCredentials(`log: {a: 1, ${name}: '${value}'}`),
  multipart: (name, value) =>
    maskCredentials(`--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n--b--\r\n`),
  xml: (name, value) => maskCredentials(`<login><${name}>${value}</${name}></login>`),
  html: (name, value) => maskCredentials(`<input type="hidden" name="${name}" value="${value}">`),
};

test.for(TABLE)('$name = $value is a secret: $secret', ({ name, value, secret }) => {
  expect(isSecret(name, value)).toBe(secret);
  const showing = Object.keys(PLACES).filter((place) =>
    decodeURIComponent(decodeURIComponent(PLACES[place](name, value))).includes(value),
  );
  expect(showing).toEqual(secret ? [] : Object.keys(PLACES));
  // Headers and what a site has stored are judged more strictly, never less.
  if (secret) expect([maskHeaders({ [name]: value })[name], storedValue(name, value)]).toEqual(['***', '***']);
});

test('a number under a secret name is hidden, and the body stays JSON', () => {
  expect(JSON.parse(maskCredentials('{"otp":493817,"count":493817}'))).toEqual({ otp: '***', count: 493817 });
});

test("a container's name covers its parts, and a pair's name its value", () => {
  const body = {
    token: { value: 'opensesame' },
    session: { id: HEX, user: 'ada' },
    order: { id: HEX },
    fields: [{ name: 'password', value: 'hunter2' }],
  };
  expect(JSON.parse(maskCredentials(JSON.stringify(body)))).toEqual({
    token: { value: '***' },
    session: { id: '***', user: 'ada' },
    order: { id: HEX },
    fields: [{ name: 'password', value: '***' }],
  });
});

test('a header that is named after a login is hidden, and the others are not', () => {
  const shown = {
    ':authority': 'a.test',
    'www-authenticate': 'Basic realm="x"',
    accept: 'text/html',
    'x-request-id': HEX,
  };
  const hidden = { 'x-auth': 'opensesame', 'x-client-key': 'k3y-4bc', 'x-session-status': 'abc123def456' };
  expect(maskHeaders(shown)).toEqual(shown);
  expect(Object.values(maskHeaders(hidden))).toEqual(['***', '***', '***']);
});

test('a token with no name is hidden in an address', () => {
  expect(maskAddresses(`/cb#${JWT} /cb/${JWT}`)).toBe('/cb#*** /cb/***');
});

describe('a field', () => {
  const takesCode = (clue: string, typed: string) => {
    const asked = askedFor([clue]);
    return asked !== undefined && couldBeCode(asked, typed);
  };

  test.for([
    ...['Bestätigungscode', 'Código de seguridad', 'Verification code from Barclays', 'Code de vérification', 'Code'],
    ...['Kod z SMS', 'Codice di verifica', 'Код подтверждения', '验证码', '確認コード', '인증번호', 'Doğrulama kodu'],
    ...[
      'one-time-code',
      'totpPin',
      '2FA',
      'Enter the 6-digit code',
      'Sicherheitscode',
      'Engångskod',
      'Security code for your bank',
      'PIN',
    ],
  ])('called %s takes a code', (clue) => expect(takesCode(clue, '493817')).toBe(true));

  test.for([
    ...['ZIP code', 'Postcode', 'Código postal', 'Kod pocztowy', 'Promo code', 'Gutscheincode', 'Barcode', 'Sort code'],
    ...['Country code', 'Search code', 'Quantity', 'Token name', 'Shipping', 'Password hint'],
  ])('called %s takes none', (clue) => expect(takesCode(clue, '493817')).toBe(false));

  test('that speaks of a code may take a phone number or an address', () => {
    const typed = ['+48 600 100 200', '555 123 4567', 'ada@example.com'];
    expect(typed.filter((each) => takesCode('Where shall we send the SMS code?', each))).toEqual([]);
  });

  test('that is only called a code may take words too', () => {
    expect(['fix the header', 'kettle'].map((typed) => takesCode('Code', typed))).toEqual([false, false]);
  });
});

test('an address that was shown masked leads to the real one, unless several look alike', () => {
  const masker = new Masker();
  const [shown] = masker.text('https://a.test/reset?token=first-one').split('\n');
  expect([shown, masker.addresses.resolve(shown)]).toEqual([
    'https://a.test/reset?token=***',
    'https://a.test/reset?token=first-one',
  ]);
  masker.text('[Again](https://a.test/reset?token=second-one)');
  expect(() => masker.addresses.resolve(shown)).toThrow('several addresses');
  expect(() => masker.addresses.resolve('https://b.test/?token=***')).toThrow('no reply has shown');
  expect(masker.addresses.resolve('https://b.test/?q=***')).toBe('https://b.test/?q=***');
});

test('tokens never push a password out', () => {
  const masker = new Masker();
  masker.add('Tr1cky-word');
  for (let count = 0; count < 500; count++) masker.noteAddress(`https://a.test/?token=t-${count}-abcdefgh`);
  expect(masker.text('Tr1cky-word t-499-abcdefgh')).toBe('*** ***');
});

test('masking twice changes nothing more, and leaves a text with no credential as it is', () => {
  const word = fc.constantFrom(
    '?',
    '&',
    '#',
    '=',
    '"',
    ':',
    ' ',
    'token',
    'page',
    'pwd',
    '%3D',
    '%',
    'a1b2c3d4e5',
    '\\',
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30 }), (words) => {
      const once = maskAddresses(words.join(''));
      expect(maskAddresses(once)).toBe(once);
      const harmless = words.filter((each) => !/token|pwd|a1/.test(each)).join('');
      expect(maskCredentials(harmless)).toBe(harmless);
    }),
    { seed: 22, numRuns: 2000 },
  );
});

test('a body of many megabytes, or one made to be awkward, is masked like any other', () => {
  const fillers = [
    'A1b2'.repeat(2e6),
    '?a='.repeat(1e5),
    'eyJ-'.repeat(1e5),
    `?a=%${'25'.repeat(2e4)}`,
    '\n'.repeat(1e6),
  ];
  for (const filler of fillers)
    expect(maskCredentials(JSON.stringify({ id: filler, pwd: 'swordfish' })).slice(-12)).toBe('"pwd":"***"}');
});
