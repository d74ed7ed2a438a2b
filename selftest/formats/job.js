/**
 * Add an issue
 * @version 1
 * @site https://tracker.example
 * @login tracker-login
 * @param {string} subject
 * @param {'Low'|'High'} [priority]
 */
goto('/new');
fill({ Subject: args.subject, Priority: args.priority }, 'button "Create"');
expect({ sends: 'POST /issues', at: '/issues/{n}', says: 'Issue {n} created.' });
