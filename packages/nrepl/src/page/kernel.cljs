(ns szkrabok.kernel
  "Reads, evaluates and prints one form at a time. kernel.ts describes the interface."
  (:require [clojure.string :as str]
            [sci.core :as sci]))

(defonce host (volatile! nil))

(def ^:private top-frame (volatile! nil))

(def ^:private printers {'print print 'println println 'pr pr 'prn prn 'newline newline})

(defn- define-in-core!
  "Replaces a clojure.core var. Code that was already analysed keeps the old one."
  [sym value]
  (ns-unmap 'clojure.core sym)
  (intern 'clojure.core sym value))

;; Scittle defines *1, *2, *3 and *e as constants, so they are replaced with vars.
(def ^:private history (mapv #(define-in-core! % nil) '[*1 *2 *3 *e]))

(defn- adopt-printers
  "Redefines the print functions for code analysed from now on, so that its callbacks print to the right editor."
  [speak]
  (doseq [[sym printer] printers]
    (define-in-core! sym (fn [& args] (speak #(apply printer args))))))

(defn- recover
  "An interrupt skips every `finally`, which leaves dynamic bindings behind."
  []
  (if @top-frame
    (reset-thread-binding-frame-impl @top-frame)
    (vreset! top-frame (get-thread-binding-frame-impl))))

(defn- assignable
  "Rewrites (set! js/a.b x), which ClojureScript allows and Scittle does not, as (set! (.-b js/a) x)."
  [form]
  (let [[head target value] (when (seq? form) form)]
    (cond
      (or (not (coll? form)) (record? form) (= 'quote head)) form
      (and (= 'set! head) (symbol? target) (= "js" (namespace target)) (= 3 (count form)))
      (let [path (str/split (str "globalThis." (name target)) #"\.")
            field (list (symbol (str ".-" (peek path))) (symbol "js" (str/join "." (pop path))))]
        (with-meta (list head field (assignable value)) (meta form)))
      (seq? form) (with-meta (apply list (map assignable form)) (meta form))
      (map? form) (reduce-kv #(assoc %1 %2 (assignable %3)) form form)
      :else (into (empty form) (map assignable form)))))

(defn- evaluate [form place assigns?]
  (try #js {:value (eval (cond-> form assigns? assignable))}
       (catch ^:sci/error js/Object error #js {:error error})
       (catch :default error #js {:error error})
       (finally (set! (.-ns place) (str *ns*)))))

(defn- step [reader place memory assigns?]
  (recover)
  (dorun (map #(alter-var-root %1 (constantly %2)) history (conj (vec (.-values memory)) (.-error memory))))
  (binding [*ns* (create-ns (symbol (.-ns place)))
            *file* (.-file place)
            *print-length* (.-printLength memory)
            *print-level* (.-printLevel memory)]
    (let [[form error] (try [(read {:eof ::end} reader)] (catch :default error [nil error]))]
      (cond
        error #js {:error error :unreadable true}
        (= ::end form) nil
        :else (let [{:keys [line column]} (meta form)
                    _ (js/Object.assign place #js {:line line :column column})
                    result (evaluate form place assigns?)]
                (js/Object.assign memory #js {:printLength *print-length* :printLevel *print-level*})
                result)))))

(defn- printed [value memory]
  ;; Without some limit, printing (range) would use up the tab's memory.
  (binding [*print-length* (or (.-printLength memory) 100000)
            *print-level* (.-printLevel memory)
            *print-namespace-maps* false]
    ;; A namespace would be printed with the minified name of its type.
    (try (if (instance? (type *ns*) value) (str "#namespace[" value "]") (pr-str value))
         (catch js/RangeError _circular
           (binding [*print-level* 3] (pr-str value))))))

(defn- wrapper? [error]
  (and (= :sci/error (:type (ex-data error))) (ex-cause error)))

(defn- location [{:keys [file line column]}]
  (when (and file line) (str file ":" line ":" column)))

(defn- callers [error]
  (->> (sci/stacktrace error)
       (filter #(and (:name %) (location %) (not= 'szkrabok.kernel (:ns %))))
       (map #(str "\n  in " (:ns %) "/" (:name %) " (" (location %) ")"))
       (distinct)
       (take 8)))

(defn- explain [error place]
  (let [chain (take 50 (take-while some? (iterate ex-cause error)))
        thrown (first (remove wrapper? chain))
        data (ex-data thrown)
        own-data? (and (seq data) (not (#{:sci/error :sci.error/parse} (:type data))))
        at (some location (filter #(#{:sci/error :sci.error/parse} (:type %)) (map ex-data chain)))
        fallback (when place (location (js->clj place :keywordize-keys true)))
        error? (instance? js/Error thrown)
        kind (cond data "ExceptionInfo" error? (.-name thrown) :else "Thrown")]
    #js {:thrown thrown
         :kind kind
         :ours (some? at)
         :text (str (if own-data? kind (if data "Error" kind)) ": "
                    (if error? (.-message thrown) (printed thrown #js {:printLength 100}))
                    (when own-data? (str " " (printed data #js {:printLength 100})))
                    (some->> (or at fallback) (str "\n  at "))
                    (str/join (callers error)))}))

(defn request
  "Asks the szkrabok process that the editor is connected to. Gives a promise."
  [action & args]
  (.then (.request @host action (clj->js (vec args))) #(js->clj % :keywordize-keys true)))

(defn manifest-libraries [value]
  (when (map? value)
    (some->> (select-keys value [:epupp/require :epupp/inject])
             (vals)
             (mapcat #(if (string? %) [%] %))
             (seq)
             (to-array))))

(defn- lend
  "Defines js/NAME for ClojureScript only, unless the page has a global of that name."
  [name value]
  (when-not (js/Reflect.has js/globalThis name)
    (intern (create-ns 'js) (symbol name) value)
    (doseq [property (js/Object.keys value)]
      (intern 'js (symbol (str name "." property)) (aget value property)))))

(fn [javascript]
  (vreset! host javascript)
  (alter-var-root #'*print-newline* (constantly true))
  (alter-var-root #'*print-fn* (constantly #(.print javascript (if (identical? *out* *err*) "err" "out") (str %))))
  (alter-var-root #'*print-err-fn* (constantly #(.print javascript "err" (str %))))
  #js {:step step
       :print printed
       :explain explain
       :recover recover
       :lend lend
       :adoptPrinters adopt-printers
       :manifestLibraries manifest-libraries
       :hasNamespace #(some? (find-ns (symbol %)))})
