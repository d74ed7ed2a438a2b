{:epupp/script-name "greeting.cljs"
 :epupp/description "Says “cześć” in the corner"
 :epupp/auto-run-match ["https://example.com/*" "https://*.example.org/docs/*"]
 :epupp/run-at "document-end"
 :epupp/inject ["scittle://replicant.js"]}

(ns greeting
  (:require [replicant.dom :as r]))

;; A bracket in a comment ( or in a string does not count.
(r/render (js/document.body.appendChild (js/document.createElement "aside"))
          [:p "Cześć :)"])
