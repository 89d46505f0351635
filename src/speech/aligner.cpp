#include "speech/aligner.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace depthline {
namespace {

// Costs are natural logarithms of tempered likelihoods.
constexpr double pauseCost = 3;
constexpr double skipCost = 8;
/// For each frame. At much less, a word that is said oddly is cheaper to skip, and to hear as some other speech.
constexpr double unscriptedCost = 1;
constexpr double beam = 250;

/// The phones that may start `word`, or the next word that is spoken. Silence always may.
std::vector<Phone> openings(const Script& script, size_t word) {
  while (word < script.size() && script[word].empty()) ++word;
  std::set<Phone> phones{Phone::SIL};
  if (word < script.size()) {
    for (const Pronunciation& pronunciation : script[word]) phones.insert(pronunciation.front());
  }
  return {phones.begin(), phones.end()};
}

}  // namespace

Aligner::Step::~Step() {
  // Left to itself, a long chain would be freed by deep recursion.
  while (before && before.use_count() == 1) before = std::shared_ptr<Step>(std::move(before->before));
}

Aligner::Aligner(const AcousticModel& model, const Script& script) {
  std::vector<int> ends;  // The nodes that may come just before the next word
  const auto addGap = [&](int word) {
    const int gap = static_cast<int>(nodes_.size());
    nodes_.push_back({Phone::SIL, Phone::SIL, Phone::SIL, word, model.senonesOf(Phone::SIL)});
    for (const int end : ends) {
      if (nodes_[end].right == Phone::SIL) nodes_[end].next.push_back(gap);
    }
    ends.push_back(gap);
    return gap;
  };
  const int wordCount = static_cast<int>(script.size());
  for (int word = 0; word < wordCount; ++word) {
    if (script[word].empty()) continue;
    std::vector<int> newEnds{addGap(word)};  // One gap leads to the next, past the word
    const std::vector<Phone> following = openings(script, word + 1);
    for (const Pronunciation& phones : script[word]) {
      std::ranges::copy(addWord(model, word, phones, ends, following), std::back_inserter(newEnds));
    }
    ends = std::move(newEnds);
  }
  addGap(wordCount);
  living_[0].back().score = 0;
}

/// Returns the nodes of its last phone.
std::vector<int> Aligner::addWord(const AcousticModel& model, int word, const Pronunciation& phones,
                                  const std::vector<int>& before, const std::vector<Phone>& following) {
  std::vector<int> ends = before;
  for (size_t i = 0; i < phones.size(); ++i) {
    const bool first = i == 0, last = i + 1 == phones.size();
    const WordPlace place =
        first ? (last ? WordPlace::Whole : WordPlace::First) : (last ? WordPlace::Last : WordPlace::Inside);
    std::vector<int> added;
    for (const int end : ends) {
      const Phone left = nodes_[end].phone;
      const bool leadsHere = left == Phone::SIL ? nodes_[end].word == word : nodes_[end].right == phones[i];
      if (!leadsHere) continue;
      for (const Phone right : last ? following : std::vector{phones[i + 1]}) {
        auto node = std::ranges::find_if(
            added, [&](int other) { return nodes_[other].left == left && nodes_[other].right == right; });
        if (node == added.end()) {
          node = added.insert(node, static_cast<int>(nodes_.size()));
          nodes_.push_back({left, phones[i], right, word, model.senonesOf(left, phones[i], right, place)});
        }
        nodes_[end].next.push_back(*node);
      }
    }
    ends = std::move(added);
  }
  return ends;
}

/// Moves each path on by a frame. Later nodes go first, so that none moves twice.
void Aligner::advance() {
  const double stay = std::log(stayChance), move = std::log(1 - stayChance);
  for (auto entry = living_.end(); entry != living_.begin();) {
    auto& [index, states] = *--entry;
    const Node& node = nodes_[index];
    std::shared_ptr<Step> step;
    for (const int next : node.next) {
      const double cost = nodes_[next].phone != Phone::SIL ? 0 : node.phone == Phone::SIL ? skipCost : pauseCost;
      const double score = states.back().score + move - cost;
      if (score < -beam) continue;
      Path& entered = living_[next].front();
      if (score <= entered.score) continue;
      if (!step) step = std::make_shared<Step>(index, frame_, states.back().past);
      entered = {score, step};
    }
    for (int state = statesInPhone - 1; state >= 0; --state) {
      states[state].score += stay;
      if (state > 0 && states[state - 1].score + move > states[state].score) {
        states[state] = {states[state - 1].score + move, states[state - 1].past};
      }
    }
  }
}

void Aligner::hear(const std::vector<float>& likelihoods, float asAnySpeech) {
  advance();
  ++frame_;
  double inGap = std::log(asAnySpeech) - std::log(stayChance) - unscriptedCost;
  for (const uint16_t senone : nodes_.front().senones) inGap = std::max<double>(inGap, std::log(likelihoods[senone]));

  double best = -HUGE_VAL;
  for (auto& [index, states] : living_) {
    const Node& node = nodes_[index];
    for (int state = 0; state < statesInPhone; ++state) {
      states[state].score += node.phone == Phone::SIL ? inGap : std::log(likelihoods[node.senones[state]]);
      best = std::max(best, states[state].score);
    }
  }
  for (auto& [index, states] : living_) {
    for (Path& path : states) path.score -= best;
  }
  std::erase_if(living_, [](const auto& entry) {
    return std::ranges::all_of(entry.second, [](const Path& path) { return path.score < -beam; });
  });
}

std::vector<AlignedPhone> Aligner::finish() const {
  // The recording may stop short of the script's end, even inside a word.
  Path best;
  for (const auto& [index, states] : living_) {
    const Node& node = nodes_[index];
    const int wordsLeft =
        nodes_.back().word - node.word - (node.phone != Phone::SIL && node.right == Phone::SIL ? 1 : 0);
    for (const Path& path : states) {
      const double score = path.score - skipCost * wordsLeft;
      if (score > best.score) best = {score, std::make_shared<Step>(index, frame_, path.past)};
    }
  }
  std::vector<AlignedPhone> phones;
  for (const Step* step = best.past.get(); step != nullptr; step = step->before.get()) {
    const Node& node = nodes_[step->node];
    if (node.phone != Phone::SIL)
      phones.push_back({node.phone, node.word, step->before ? step->before->end : 0, step->end});
  }
  std::ranges::reverse(phones);
  return phones;
}

}  // namespace depthline
