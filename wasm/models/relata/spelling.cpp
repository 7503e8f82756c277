#include "models/relata/spelling.h"

#include <algorithm>

namespace relata {
namespace {

using Text = std::string_view;

// What a word may look like before an ending: bake, bak, bakee; cry, cri, crie; stop, stopp.
std::vector<std::string> joiningForms(Text word) {
  const std::string whole(word);
  const std::string cut(word.substr(0, word.size() - 1));
  std::vector<std::string> forms{whole, whole + word.back(), whole + 'e'};
  if (word.back() == 'e') forms.push_back(cut);
  if (word.back() == 'y') forms.insert(forms.end(), {cut + 'i', cut + "ie"});
  return forms;
}

// The words that have this as a joining form, of two letters or more.
std::vector<std::string> stemsOf(Text form) {
  const std::string cut(form.substr(0, form.size() - 1));
  std::vector<std::string> stems{std::string(form), std::string(form) + 'e'};
  if (form.back() == 'e' || cut.ends_with(form.back())) stems.push_back(cut);
  if (form.back() == 'i') stems.push_back(cut + 'y');
  if (form.ends_with("ie")) stems.push_back(cut.substr(0, cut.size() - 1) + 'y');
  return stems;
}

// The endings that make `longer` from `stem`.
std::vector<Text> endings(Text stem, Text longer) {
  std::vector<Text> found;
  for (const std::string& form : joiningForms(stem)) {
    if (longer.size() > form.size() && longer.starts_with(form))
      found.push_back(longer.substr(form.size()));
  }
  return found;
}

}  // namespace

std::vector<std::string> uninflected(Text word) {
  for (const Text ending : {"s", "ing", "ed"}) {
    if (word.size() > ending.size() + 1 && word.ends_with(ending)) {
      return stemsOf(word.substr(0, word.size() - ending.size()));
    }
  }
  return {};
}

std::vector<std::string> withEnding(Text word, Text ending) {
  std::vector<std::string> forms = joiningForms(word);
  for (std::string& form : forms) form.append(ending);
  return forms;
}

size_t sharedStart(Text a, Text b) { return std::ranges::mismatch(a, b).in1 - a.begin(); }

size_t sharedEnd(Text a, Text b) {
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

std::vector<std::string> respell(Text a, Text b, Text c) {
  constexpr size_t kShortestStem = 3;
  std::vector<std::string> spellings;
  if (std::min({a.size(), b.size(), c.size()}) < 2 || a == b) return spellings;

  for (const Text ending : endings(a, b)) {
    for (const std::string& form : withEnding(c, ending)) spellings.push_back(form);
  }
  for (const Text ending : endings(b, a)) {
    if (c.size() <= ending.size() + 1 || !c.ends_with(ending)) continue;
    for (std::string& stem : stemsOf(c.substr(0, c.size() - ending.size())))
      spellings.push_back(stem);
  }
  if (const size_t start = sharedStart(a, b);
      start >= kShortestStem && c.ends_with(a.substr(start))) {
    spellings.push_back(
        std::string(c.substr(0, c.size() - (a.size() - start))).append(b.substr(start)));
  }
  if (const size_t end = sharedEnd(a, b);
      end >= kShortestStem && c.starts_with(a.substr(0, a.size() - end))) {
    spellings.push_back(std::string(b.substr(0, b.size() - end)).append(c.substr(a.size() - end)));
  }
  return spellings;
}

}  // namespace relata
