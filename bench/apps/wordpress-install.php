<?php
// Installs the WordPress in ./site with 90 posts. The arguments are the user and the password.
define('WP_INSTALLING', true);
function wp_mail() {}
require 'site/wp-load.php';
require 'site/wp-admin/includes/upgrade.php';

$author = wp_install('Letters', $argv[1], "$argv[1]@example.test", false, '', $argv[2])['user_id'];
update_option('show_avatars', 0);
update_option('permalink_structure', '');
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);

$seasons = ['Spring', 'Summer', 'Autumn', 'Winter'];
for ($n = 1; $n <= 90; $n++) {
    wp_insert_post([
        'post_title' => "{$seasons[$n % 4]} letter $n",
        'post_content' => "Text $n",
        'post_author' => $author,
        'post_status' => $n % 3 ? 'publish' : 'draft',
        'post_date' => gmdate('Y-m-d H:i:s', 1700000000 + $n * 86400),
    ]);
}
