(ns szkrabok.tooling
  "Completion and documentation for editors."
  (:require [clojure.string :as str]))

(defn- namespace-named [from sym]
  (or (get (ns-aliases from) sym) (find-ns (if (= 'cljs.core sym) 'clojure.core sym))))

(defn- home
  "A symbol's namespace. Most of the standard library is plain functions, not vars, and so has no :ns metadata."
  [sym value]
  (or (:ns (when (var? value) (meta value)))
      (first (filter #(identical? value (get (ns-publics %) sym))
                     '[clojure.core clojure.string clojure.set clojure.walk]))))

(defn- kind [value]
  (cond
    (some (or (meta value) {}) [:macro :sci/macro]) "macro"
    (fn? (if (var? value) @value value)) "function"
    :else "var"))

(defn- properties [object]
  (when (some? object)
    (concat (js/Object.getOwnPropertyNames object) (properties (js/Object.getPrototypeOf object)))))

(defn- javascript-candidates [path]
  (let [parts (pop (str/split path #"\." -1))
        object (reduce #(when (some? %1) (aget %1 %2)) js/globalThis parts)]
    (for [property (properties object)]
      {:candidate (str "js/" (str/join "." (conj parts property))) :type "var"})))

(defn- var-candidates [qualifier mappings prefix]
  (for [[sym value] mappings
        :let [candidate (str qualifier sym)]
        :when (str/starts-with? candidate prefix)]
    {:candidate candidate :type (kind value) :ns (some-> (home sym value) str)}))

(defn- candidates [from prefix]
  (let [[_ qualifier path] (re-matches #"([^/]+)/(.*)" prefix)]
    (cond
      (= "js" qualifier) (javascript-candidates path)
      qualifier (var-candidates (str qualifier "/") (some-> (namespace-named from (symbol qualifier)) ns-publics) prefix)
      :else (concat (var-candidates "" (ns-map from) prefix)
                    (for [sym '[def do if new quote recur set! throw try var]]
                      {:candidate (str sym) :type "special-form"})
                    (for [sym (concat (keys (ns-aliases from)) (map ns-name (all-ns)))
                          :when (not (str/starts-with? (str sym) "szkrabok."))]
                      {:candidate (str sym) :type "namespace"})))))

(defn- complete [from prefix]
  (->> (candidates from prefix)
       (filter #(str/starts-with? (:candidate %) prefix))
       (distinct)
       (sort-by :candidate)))

(defn- lookup [from text]
  (let [sym (symbol text)
        simple (symbol (name sym))
        owner (some->> (namespace sym) symbol (namespace-named from))
        value (if (namespace sym) (get (some-> owner ns-interns) simple) (get (ns-map from) sym))
        about (when (var? value) (meta value))]
    (if (some? value)
      (merge (select-keys about [:doc :file :line :column])
             {:name (str simple)
              :ns (some-> (or (home simple value) owner) str)
              :type (kind value)
              :arglists (some->> (:arglists about) (map #(map pr-str %)))})
      (when-let [target (namespace-named from sym)]
        {:name (str target) :ns (str target) :type "namespace" :doc (:doc (meta target))}))))

(fn [question ns-text text]
  (let [from (or (find-ns (symbol ns-text)) (the-ns 'user))]
    (clj->js (if (= "complete" question) (complete from text) (lookup from text)))))
