(ns epupp.repl
  (:require [szkrabok.kernel :as kernel]))

(defn manifest!
  "Loads the libraries under :epupp/inject or :epupp/require, such as \"scittle://reagent.js\", each once.
  Returns a promise of true."
  [manifest]
  (if (map? manifest)
    (apply kernel/request "load" (kernel/manifest-libraries manifest))
    (js/Promise.reject (js/Error. "manifest! takes a map, such as {:epupp/inject [\"scittle://replicant.js\"]}."))))

(intern (create-ns 'epupp) (with-meta 'manifest! (select-keys (meta #'manifest!) [:doc :arglists])) manifest!)

(ns epupp.fs
  (:refer-clojure :exclude [cat])
  (:require [szkrabok.kernel :as kernel]))

(defn- one-or-many
  "Calls f on one item, or on each of a vector, whose results are then given as a map under (keys-for items)."
  [f items keys-for]
  (if (sequential? items)
    (.then (js/Promise.all (to-array (map f items))) #(zipmap (keys-for items) %))
    (f items)))

(defn ls
  "Returns a promise of a vector with a map for each userscript: :fs/name, :fs/enabled?, :fs/auto-run-match and more."
  ([] (kernel/request "ls"))
  ([_options] (ls)))

(defn cat
  "Returns a promise of a userscript's source, or of nil. Given a vector of names, of a map from name to source."
  [name-or-names]
  (one-or-many #(kernel/request "cat" %) name-or-names identity))

(defn show
  "The same as cat."
  [name-or-names]
  (cat name-or-names))

(defn save!
  "Saves source under the name in its manifest, or each of a vector of sources. Options are :fs/force? to overwrite
  and :fs/enabled?. Returns a promise of the script's map, or of a map from index to that."
  ([source] (save! source {}))
  ([source options]
   (let [enabled (get options :fs/enabled? (:fs/enabled options))]
     (one-or-many #(kernel/request "save!" % (boolean (:fs/force? options)) enabled) source #(range (count %))))))

(defn mv!
  "Renames a userscript. The option :fs/force? overwrites one of the new name. Returns a promise of the script's map."
  ([from to] (mv! from to {}))
  ([from to options] (kernel/request "mv!" from to (boolean (:fs/force? options)))))

(defn rm!
  "Deletes a userscript, or each of a vector of names. Returns a promise, which is rejected if one does not exist."
  ([name-or-names] (one-or-many #(kernel/request "rm!" %) name-or-names identity))
  ([name-or-names _options] (rm! name-or-names)))
