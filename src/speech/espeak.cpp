#include "speech/espeak.hpp"

#include <espeak-ng/espeak_ng.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "speech/forked.hpp"

/// Even when it plays nothing, eSpeak NG 1.51 asks pcaudiolib for a device, and that connects to a sound server or
/// starts one. This definition takes the library's place.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void* create_audio_device_object(const char*, const char*, const char*) { return nullptr; }

namespace depthline::espeak {
namespace {

constexpr std::string_view library = "eSpeak NG";

void start() {
  if (espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, 0, nullptr,
                        espeakINITIALIZE_PHONEME_EVENTS | espeakINITIALIZE_PHONEME_IPA | espeakINITIALIZE_DONT_EXIT) <=
          0 ||
      *espeak_ListVoices(nullptr) == nullptr) {
    throw MachineError("its voices are missing; install the package espeak-ng-data");
  }
  std::srand(1);  // It has just seeded the noise of breath from the clock
}

void require(espeak_ng_STATUS status) {
  if (status == ENS_OK) return;
  char message[200];
  espeak_ng_GetStatusCodeMessage(status, message, sizeof message);
  throw MachineError("{}", message);
}

/// The file of the voice or variant called `name`. MBROLA's voices, which run another program, are not listed.
std::string fileOf(std::string_view name, std::string_view kind, espeak_VOICE* filter) {
  std::map<std::string, std::pair<int, std::string>> files;  // By name; the lowest rank wins
  for (const espeak_VOICE** voice = espeak_ListVoices(filter); *voice != nullptr; ++voice) {
    const std::string file = (*voice)->identifier;
    const auto offer = [&](std::string_view alias, int rank) {
      auto& entry = files.try_emplace(lowerCase(alias), rank, file).first->second;
      if (rank < entry.first) entry = {rank, file};
    };
    offer(split(file, '/').back(), 0);
    offer((*voice)->name, 0);
    // Each language is a byte of rank and then a string.
    for (const char* at = (*voice)->languages; filter == nullptr && *at != 0; at += std::strlen(at) + 1)
      offer(at + 1, *at);
  }
  std::string wanted = lowerCase(trimmed(name));
  if (!files.contains(wanted)) std::ranges::replace(wanted, '_', '-');
  if (files.contains(wanted)) return files[wanted].second;

  std::vector<std::string> names;
  names.reserve(files.size());
  for (const auto& entry : files) names.push_back(entry.first);
  // "de-DE" is nearest to "de", and "Spanish" to "Spanish (Spain)", whatever the count of edits.
  std::vector<std::string> close;
  std::ranges::copy_if(names, std::back_inserter(close), [&](const std::string& known) {
    return wanted.starts_with(known + '-') || known.starts_with(wanted + ' ');
  });
  while (close.size() < 3 && !names.empty()) {
    for (const std::string& offered : close) std::erase(names, offered);
    close.push_back(nearest(wanted, names));
  }
  throw InputError("there is no {} \"{}\"; the nearest are {}", kind, name, listed(close));
}

void chooseVoice(std::string_view name) {
  const size_t plus = name.find('+');
  std::string file = fileOf(name.substr(0, plus), "voice", nullptr);
  if (plus != std::string_view::npos) {
    espeak_VOICE variants{.languages = "variant"};
    const std::string variant = fileOf(name.substr(plus + 1), "variant of a voice", &variants);
    file.append(1, '+').append(split(variant, '/').back());
  }
  require(espeak_ng_SetVoiceByName(file.c_str()));
}

/// Control characters start commands, and a null would end the text. Line ends are kept, since a blank line is a pause.
std::string withoutCommands(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](uint8_t byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; }, ' ');
  return plain;
}

int collect(short* samples, int count, espeak_EVENT* event) {
  Output& output = *static_cast<Output*>(event->user_data);
  if (samples != nullptr) output.samples.insert(output.samples.end(), samples, samples + count);
  for (; event->type != espeakEVENT_LIST_TERMINATED; ++event) {
    Mark mark{.time = event->audio_position / 1000.0};
    if (event->type == espeakEVENT_WORD) {
      mark.character = std::max(event->text_position - 1, 0);
    } else if (event->type == espeakEVENT_PHONEME) {
      std::ranges::copy(event->id.string, mark.ipa);
    } else {
      continue;
    }
    output.marks.push_back(mark);
  }
  return 0;
}

struct Header {
  size_t rate, samples, marks;
};

template <class Value>
void pack(std::string& bytes, const Value* values, size_t count) {
  bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
}

template <class Value>
std::vector<Value> unpack(std::string_view& bytes, size_t count) {
  std::vector<Value> values(count);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), count * sizeof(Value)));
  return values;
}

}  // namespace

Output say(std::string_view text, const Voice& voice) {
  const std::string reply = runForked(library, [&] {
    start();
    chooseVoice(voice.name);
    require(espeak_ng_SetParameter(espeakRATE, voice.wordsPerMinute, 0));
    espeak_SetSynthCallback(collect);
    const std::string plain = withoutCommands(text);
    Output output;
    // Without espeakSSML and espeakPHONEMES, tags and [[ ]] are read as they stand.
    require(
        espeak_ng_Synthesize(plain.c_str(), plain.size() + 1, 0, POS_CHARACTER, 0, espeakCHARS_UTF8, nullptr, &output));
    const Header header{static_cast<size_t>(espeak_ng_GetSampleRate()), output.samples.size(), output.marks.size()};
    std::string bytes;
    pack(bytes, &header, 1);
    pack(bytes, output.marks.data(), header.marks);
    pack(bytes, output.samples.data(), header.samples);
    return bytes;
  });
  std::string_view bytes = reply;
  const Header header = unpack<Header>(bytes, 1)[0];
  auto marks = unpack<Mark>(bytes, header.marks);
  return {static_cast<int>(header.rate), unpack<int16_t>(bytes, header.samples), std::move(marks)};
}

std::vector<std::string> englishIpa(const std::vector<std::string>& texts) {
  const std::string reply = runForked(library, [&] {
    start();
    chooseVoice("en-us");
    std::string lines;
    for (const std::string& text : texts) {
      const std::string plain = withoutCommands(text);
      for (const void* rest = plain.c_str(); rest != nullptr;) {
        if (const char* clause = espeak_TextToPhonemes(&rest, espeakCHARS_UTF8, espeakPHONEMES_IPA)) lines += clause;
      }
      lines += '\0';
    }
    return lines;
  });
  const auto pieces = split(reply, '\0');
  return {pieces.begin(), pieces.end() - 1};
}

std::string version() { return fmt::format("eSpeak NG {}", espeak_Info(nullptr)); }

}  // namespace depthline::espeak
