// ==UserScript==
// @name         Wide pages
// @description  Lets “narrow” pages fill the window
// @match        https://*.example.com/*
// @exclude      https://example.com/admin*
// @run-at       document-end
// @grant        none
// ==/UserScript==

document.body.style.maxWidth = 'none';
