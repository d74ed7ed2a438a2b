import fc from 'fast-check';
import { expect, test } from 'vitest';
import { globToRegExp, matchPatternToRegExp } from '../src/patterns.ts';

const glob = (pattern: string, url: string) => new RegExp(globToRegExp(pattern)).test(url);

test.each([
  ['*', 'https://a.com/x', true],
  ['*example.com*', 'https://www.example.com/', true],
  ['https://a.com', 'https://a.com/', true],
  ['https://a.com', 'https://a.com.evil.com/', false],
  ['https://A.com/*', 'https://a.com/x?y#z', true],
  ['https://a.com/page', 'https://a.com/page#top', true],
  ['https://a.com/#/inbox*', 'https://a.com/#/inbox/1', true],
  ['https://a.com/?q=*', 'https://a.com/xq=1', false],
  ['*://a.com/*', 'http://a.com/', true],
  ['*://a.com/*', 'https://evil.com/?https://a.com/', false],
  ['https://*.a.com/*', 'https://www.a.com/', true],
  ['https://*.a.com/*', 'https://evil.com/.a.com/', false],
  ['http://localhost:*', 'http://localhost:3000/a/b', true],
  ['https://a.com/*/issues/*', 'https://a.com/x/y/issues/1', true],
  ['https://żółć.pl/zażółć *', new URL('https://żółć.pl/zażółć gęślą').href, true],
  ['https://*.a.tld/*', 'https://www.a.co.uk/x', true],
  ['https://a.tld/*', 'https://a.de/', true],
  ['https://a.tld:8443/*', 'https://a.com.au:8443/', true],
  ['https://a.tld/*', 'https://a.evil.com/', false],
  ['https://a.tld/*', 'https://a.co.com/', false],
  ['*a.tld/*', 'https://www.a.pl/', true],
  ['*a.tld/*', 'https://evil.com/a.pl/', false],
  ['https://a.com/*.tld', 'https://a.com/x.de', false],
  ['file:///home/*', 'file:///home/a.html', true],
])('the glob %s on %s is %s', (pattern, url, matches) => {
  expect(glob(pattern, url)).toBe(matches);
});

test.each([
  ['<all_urls>', 'https://a.com/', true],
  ['*://*/*', 'http://127.0.0.1:80/a', true],
  ['*://*/*', 'file:///a', false],
  ['https://*.a.com/*', 'https://a.com/', true],
  ['https://*.a.com/*', 'https://b.c.a.com/', true],
  ['https://*.a.com/*', 'https://nota.com/', false],
  ['https://*.a.com/*', 'https://evil.com/.a.com/', false],
  ['http://localhost/*', 'http://localhost:3000/', true],
  ['http://localhost:3000/*', 'http://localhost:30001/', false],
  ['https://a.com:443/*', 'https://a.com/', true],
  ['https://a.com/x', 'https://a.com/x?y', false],
  ['*://*.a.tld/*', 'https://a.co.jp:8443/', true],
  ['*://*.a.tld/*', 'https://a.com.evil.de/', false],
  ['https://a.tld.com/*', 'https://a.de.com/', false],
  ['http://[::1]/*', 'http://[::1]:8080/', true],
])('the match pattern %s on %s is %s', (pattern, url, matches) => {
  expect(new RegExp(matchPatternToRegExp(pattern)).test(url)).toBe(matches);
});

test('a pattern that could never match is refused', () => {
  expect(() => globToRegExp('example.com/*')).toThrow('Write it like');
  expect(() => matchPatternToRegExp('https://www.google.*/*')).toThrow('use @include');
});

test('stars in a path mean what they would in a plain regular expression', () => {
  const word = (...letters: string[]) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });
  const property = fc.property(word('a', '1', '/', '*'), word('a', '1', '/'), (pattern, path) => {
    const plain = new RegExp(`^${pattern.replaceAll('*', '.*')}$`);
    expect(glob(`https://a.com/${pattern}`, `https://a.com/${path}`)).toBe(plain.test(path));
  });
  fc.assert(property, { seed: 8, numRuns: 2000 });
});

test('a long URL cannot make a pattern backtrack', () => {
  expect(glob('https://a.com/*a*a*a*a*a*a*b', `https://a.com/${'a'.repeat(50_000)}`)).toBe(false);
});
