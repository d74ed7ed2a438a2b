import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiAt, cookieHeader, logIn, originAt, PASSWORD, USER, type Application } from './application.ts';
import { findProgram, missingPrograms } from './programs.ts';
import type { Sandbox } from './sandbox.ts';

const SOURCE = process.env.WORDPRESS || '/usr/share/wordpress';
/** Debian keeps the themes apart from the rest. */
const DEBIAN_CONTENT = '/var/lib/wordpress/wp-content';

function missing(): string[] {
  const lacking = missingPrograms('php', 'mariadb', 'mariadbd', 'mariadb-install-db');
  if (!existsSync(join(SOURCE, 'wp-load.php'))) lacking.push(join(SOURCE, 'wp-load.php'));
  const php = findProgram('php');
  if (php && spawnSync(php, ['--ri', 'mysqli']).status !== 0) lacking.push("PHP's mysqli");
  return lacking;
}

/** Gives the socket, which is the only way in. */
async function startDatabase(sandbox: Sandbox): Promise<string> {
  const socket = sandbox.path('db.sock');
  const options = ['--no-defaults', `--datadir=${sandbox.path('db')}`];
  await sandbox.run('mariadb-install-db', ...options);
  await sandbox.serve(['mariadbd', ...options, `--socket=${socket}`, '--skip-networking', '--skip-grant-tables'], () =>
    sandbox.run('mariadb', '--no-defaults', `--socket=${socket}`, '--execute=create database wp'),
  );
  return socket;
}

function copySite(site: string, constants: Record<string, string | boolean>): void {
  // Debian's copy is full of links, some of them to packages that are not installed.
  const options = { recursive: true, dereference: true, filter: (path: string) => existsSync(path) };
  cpSync(SOURCE, site, options);
  if (!process.env.WORDPRESS) cpSync(DEBIAN_CONTENT, join(site, 'wp-content'), options);
  const config = [
    '<?php',
    ...Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`),
    "$table_prefix = 'wp_';",
    "require_once ABSPATH . 'wp-settings.php';",
  ];
  writeFileSync(join(site, 'wp-config.php'), config.join('\n'));
}

export const wordpress: Application = {
  name: 'WordPress',
  missing,
  install:
    'apt-get install wordpress wordpress-theme-twentytwentythree php-cli php-mysql php-gd php-xml php-mbstring mariadb-server',
  refusesRoot: true,
  async start(sandbox, port) {
    const origin = originAt(port);
    copySite(sandbox.path('site'), {
      DB_NAME: 'wp',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${await startDatabase(sandbox)}`,
      WP_HOME: origin,
      WP_SITEURL: origin,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
    });
    copyFileSync(join(import.meta.dirname, 'wordpress-install.php'), sandbox.path('install.php'));
    await sandbox.run('php', 'install.php', USER, PASSWORD);
    const login = `${origin}/wp-login.php`;
    await sandbox.serve(['php', '-S', `127.0.0.1:${port}`, '-t', 'site'], () => fetch(login), {
      PHP_CLI_SERVER_WORKERS: '4',
    });

    const cookies = await logIn(login, { log: USER, pwd: PASSWORD });
    const cookie = cookieHeader(cookies);
    const nonce = await fetch(`${origin}/wp-admin/admin-ajax.php?action=rest-nonce`, { headers: { cookie } });
    return {
      origin,
      cookies,
      get: apiAt(`${origin}/?rest_route=/wp/v2`, { cookie, 'x-wp-nonce': await nonce.text() }),
    };
  },
};
