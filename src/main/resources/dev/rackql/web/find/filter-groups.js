// The filters in plain words, and in groups. One that the server offers and this file lacks goes in a last group.

/** @typedef {import("../lib/api.js").Setup["filters"][number]} Offered */
/** @typedef {{ name: string, title: string, help: string, argument: string }} Box an empty argument makes a check box */

/** @type {Record<string, Record<string, [title: string, help?: string]>>} */
const GROUPS = {
  "Length and score": {
    length: ["Length"],
    score: ["Score"],
    vowels: ["Number of vowels", "Y is not a vowel."],
    "unique-letters": ["Number of different letters"],
  },
  Letters: {
    starts: ["Starts with"],
    ends: ["Ends with"],
    contains: ["Contains", "These letters, side by side."],
    includes: ["Has all of the letters", "In any order. ee asks for two Es."],
    excludes: ["Has none of the letters"],
    only: ["Has only the letters", "Each may be used any number of times."],
  },
  Patterns: {
    pattern: ["Fits the pattern", "? is any letter, * is any run, and [aei] is one of those, as in c?t*."],
    "not-pattern": ["Does not fit the pattern"],
    shape: ["Repeats letters like", "abba fits DEED and NOON."],
    wordle: ["Fits the Wordle guesses", "As in crane=g.y.., with g for green, y for yellow and . for grey."],
  },
  "Hooks and anagrams": {
    "front-hooks": ["Number of front hooks", "A hook is a letter that makes another word at that end."],
    "back-hooks": ["Number of back hooks"],
    "takes-prefix": ["Takes the prefix", "It is still a word with this before it."],
    "not-takes-prefix": ["Does not take the prefix"],
    "takes-suffix": ["Takes the suffix"],
    "not-takes-suffix": ["Does not take the suffix"],
    anagrams: ["Number of anagrams", "The word itself counts as one."],
    "with-anagrams": ["Add every anagram"],
  },
  "How likely or common": {
    probability: ["Probability rank", "1-100 keeps the 100 words of each length that are likeliest to be drawn."],
    lax: ["Include ties in probability"],
    playability: ["Playability rank", "1-100 keeps the 100 words of each length that are most often the best play."],
    commonness: ["Commonness", "From 5 for an everyday word to 0 for an obscure one."],
  },
  "Meaning and lexicons": {
    definition: ["Definition contains"],
    in: ["Also in the lexicon"],
    "not-in": ["Not in the lexicon"],
    "mark-new": ["Mark words that are not in the lexicon", "Each gets a +, here and on sheets."],
  },
  "Regex and SQL": {
    regex: ["Regular expression", "Some part of the word matches it."],
    where: ["SQL condition", "On the columns of the table words, as in q > 0 or z > 0."],
  },
};

/** Settings of a search that act as filters do. */
const SETTINGS = Object.entries({ lax: "", "with-anagrams": "", "mark-new": "LEX" }).map(([name, label]) => ({
  name,
  label,
  help: "",
}));

/**
 * @param {Offered[]} filters
 * @returns {[title: string, boxes: Box[]][]}
 */
export function inGroups(filters) {
  const left = new Map([...filters, ...SETTINGS].map((filter) => [filter.name, filter]));
  /** @type {[string, Box[]][]} */
  const groups = Object.entries(GROUPS).map(([group, members]) => [
    group,
    Object.entries(members).flatMap(([name, [title, help = ""]]) => {
      const argument = left.get(name)?.label ?? "";
      return left.delete(name) ? [{ name, title, help, argument }] : [];
    }),
  ]);
  const others = [...left.values()].map(({ name, label, help }) => {
    const title = name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
    return { name, title, help, argument: label };
  });
  groups.push(["Other", others]);
  return groups.filter(([, boxes]) => boxes.length > 0);
}
