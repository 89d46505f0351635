#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/batch_command.hpp"
#include "cli/commands.hpp"
#include "cli/regress_commands.hpp"
#include "cli/shell_help.hpp"
#include "cli/signals.hpp"

namespace depthline {
namespace {

CLI::App& addCommand(CLI::App& app, const char* name, const char* help, Console& console) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_flag("-q,--quiet", console.quiet, "Say only what goes wrong");
  command.add_flag("--json", console.json, "Write events to standard output, as JSON Lines");
  return command;
}

/// Words are kept as typed, so that the scene's own checks and messages apply to them.
CLI::Option* addWords(CLI::App& command, const char* name, const char* shape, std::optional<std::string>& words,
                      const char* help) {
  return command
      .add_option_function<std::string>(
          name, [&](const std::string& typed) { words = typed; }, help)
      ->type_name(shape);
}

void addRepeatable(CLI::App& command, const char* name, const char* shape, std::vector<std::string>& values,
                   const char* help) {
  command.add_option(name, values, help)->type_name(shape)->allow_extra_args(false);
}

void addAssignments(CLI::App& command, SceneFlags& flags, const char* help) {
  addRepeatable(command, "--set", "KEY=VALUE", flags.assignments, help);
}

void addOutput(CLI::App& command, std::string& output, const char* help) {
  command.add_option("-o,--output", output, help)->type_name("FILE")->required();
}

void addSceneFlags(CLI::App& command, SceneFlags& flags) {
  addWords(command, "--size", "WxH", flags.size, "The frame's size in pixels");
  addWords(command, "--fps", "N", flags.fps, "Frames a second, such as 30 or 30000/1001");
  addWords(command, "--model", "FILE", flags.model, "A glTF, GLB or VRM model");
  addRepeatable(command, "--clip", "FILE", flags.clips, "Motion for the model; repeatable");
  addWords(command, "--audio", "FILE", flags.audio, "A recording to speak");
  addWords(command, "--transcript", "FILE", flags.transcript, "What it says, as UTF-8 text, for captions and lip sync");
  addWords(command, "--say", "TEXT", flags.say, "Words to speak")->excludes("--audio", "--transcript");
  addAssignments(command, flags, "Any key of the scene, such as lines.count=80; repeatable");
}

void addRenderFlags(CLI::App& command, RenderFlags& flags) {
  addWords(command, "scene", "FILE", flags.scene.file, "A scene; without one, every key has its default");
  addOutput(command, flags.output, "Such as out.mp4, still.png or frames/%04d.png; - is Y4M on standard output");
  addWords(command, "--frames", "A-B", flags.frames, "Only these frames, counted from 0");
  addWords(command, "--time", "SECONDS", flags.time, "One still, at this time")->excludes("--frames");
  addWords(command, "--shard", "K/N", flags.shard, "Only part K of N, counted from 0")->excludes("--time");
  command.add_flag("--resume", flags.resume, "Keep the frames of a sequence that this scene has written already");
  command.add_option("--device", flags.device, "auto, cpu, gpu, or an index from `depthline devices`")
      ->type_name("DEVICE");
  command.add_flag("--watch", flags.watch, "Render again whenever the scene or a file that it names changes");
  command.add_flag("--stats", flags.stats, "Print the time in each stage");
  addSceneFlags(command, flags.scene);
}

void addInspectFlags(CLI::App& command, SceneFlags& flags) {
  addWords(command, "file", "FILE", flags.file, "A model, or a .json scene");
  addSceneFlags(command, flags);
}

void addJoinFlags(CLI::App& command, JoinFlags& flags) {
  command.add_option("parts", flags.parts, "What `render --shard` wrote, in any order")->type_name("FILE")->required();
  addOutput(command, flags.output, "The whole video");
}

void addBatchFlags(CLI::App& command, BatchFlags& flags) {
  command.add_option("manifest", flags.manifest, "A CSV, JSON or JSON Lines file, or a folder of recordings")
      ->type_name("PATH")
      ->required();
  command.add_option("-o,--output", flags.output, "The folder for outputs and reports")->type_name("DIR")->required();
  addWords(command, "--scene", "FILE", flags.scene.file, "The scene that each row varies");
  addRepeatable(command, "--column", "KEY=HEADER", flags.columns,
                "Takes a key from a column, such as say=Message; repeatable");
  command.add_option("--name", flags.name, "Of each output; by default {id}.mp4")->type_name("TEMPLATE");
  addRepeatable(command, "--only", "ID", flags.only, "Render only this row; repeatable");
  command.add_flag("--force", flags.force, "Render what has not changed too");
  command.add_flag("--dry-run", flags.dryRun, "Check every row, and say what would be rendered");
  addWords(command, "-j,--jobs", "N", flags.jobs, "Workers; by default what the cores and GPUs can use");
  addWords(command, "--timeout", "SECONDS", flags.timeout, "Fail a row that takes longer");
  addWords(command, "--shard", "K/N", flags.shard, "Only every Nth row, with K from 0");
  addWords(command, "--junit", "FILE", flags.junit, "Write the JUnit XML here, and not in the folder");
  command.add_option("--device", flags.device, "auto, cpu, gpu or an index")->type_name("DEVICE");
  addWords(command, "--size", "WxH", flags.scene.size, "The frame's size in pixels");
  addWords(command, "--fps", "N", flags.scene.fps, "Frames a second");
  addAssignments(command, flags.scene, "Any key of the base scene; repeatable");
}

void addLipSyncFlags(CLI::App& command, LipSyncFlags& flags) {
  addWords(command, "audio", "FILE", flags.scene.audio, "A recording")->required();
  addOutput(command, flags.output, "A .glb clip, .json Rhubarb cues or .csv weights");
  addWords(command, "--transcript", "FILE", flags.scene.transcript, "What is said, as UTF-8 text; it helps in English");
  addWords(command, "--seed", "N", flags.seed, "Picks the blinks, glances and nods");
  addAssignments(command, flags.scene, "An amount of motion, such as lipsync.head=0; repeatable");
}

void addVerdictFlags(CLI::App& command, VerdictFlags& flags) {
  addWords(command, "-o,--output", "DIR", flags.report, "The report's folder; by default depthline-report, on failure");
  addWords(command, "--junit", "FILE", flags.junit, "Write the results as JUnit XML");
  addWords(command, "--level", "N", flags.level, "A pixel differs if a channel is off by more than this, of 255");
  addWords(command, "--pixels", "N", flags.pixels, "How many pixels may differ");
  addWords(command, "--drift", "N", flags.drift, "How many levels a patch of 1024 pixels may be off, on average");
}

void addTestFlags(CLI::App& command, TestFlags& flags) {
  command.add_option("scenes", flags.folder, "A NAME.test.json, or a folder with them at any depth")
      ->type_name("PATH")
      ->required();
  command.add_flag("--update", flags.update, "Rewrite the references that fail or are missing");
  command.add_option("--filter", flags.filter, "Only the tests whose names match")->type_name("GLOB");
  command.add_option("--device", flags.device, "By default cpu")->type_name("DEVICE");
  addVerdictFlags(command, flags);
}

void addCompareFlags(CLI::App& command, CompareFlags& flags) {
  command.add_option("reference", flags.reference, "An image, or a folder of them")->type_name("PATH")->required();
  command.add_option("actual", flags.actual, "Another")->type_name("PATH")->required();
  command.add_option("--diff", flags.diff, "Write a PNG that shows where two images differ")->type_name("FILE");
  addVerdictFlags(command, flags);
}

/// Adds a command that owns its flags.
template <class Flags, class Work>
void addCommand(CLI::App& app, const char* name, const char* help, Console& console,
                void (*addFlags)(CLI::App&, Flags&), Work work) {
  CLI::App& command = addCommand(app, name, help, console);
  const auto flags = std::make_shared<Flags>();
  addFlags(command, *flags);
  command.callback([flags, work, &console] { work(*flags, console); });
}

/// `status` is set by the commands that can end in failed tests or rows.
void addCommands(CLI::App& app, Console& console, int& status) {
  const auto judging = [&status](auto command) {
    return [&status, command](const auto& flags, Console& out) { status = command(flags, out); };
  };
  addCommand(app, "render", "Render a scene to a video, a still or a sequence", console, addRenderFlags, renderCommand);
  addCommand(app, "test", "Render scenes and compare them with reference images", console, addTestFlags,
             judging(testCommand));
  addCommand(app, "compare", "Compare two images, or two folders of them", console, addCompareFlags,
             judging(compareCommand));
  addCommand(app, "join", "Put the parts of a video together, without encoding it again", console, addJoinFlags,
             joinCommand);
  addCommand(app, "lipsync", "Turn a recording into the motion of a face", console, addLipSyncFlags, lipSyncCommand);
  addCommand(app, "batch", "Render a message for each row of a manifest", console, addBatchFlags,
             judging(batchCommand));
  addCommand(app, "inspect", "Describe a model, or check a scene and print it resolved", console, addInspectFlags,
             inspectCommand);

  CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of a scene, for editors");
  const auto markdown = std::make_shared<bool>(false);
  schema.add_flag("--markdown", *markdown, "Print a table of every key instead");
  schema.callback([markdown, &console] { schemaCommand(*markdown, console); });

  CLI::App& devices = addCommand(app, "devices", "List EGL devices and usable encoders", console);
  devices.callback([&console] { devicesCommand(console); });
}

/// The build and the shells call these, so --help leaves them out.
void addHiddenCommands(CLI::App& app) {
  app.add_subcommand("manual", "Print the man page")->group("")->callback([&app] { std::cout << manPage(app); });
  const auto words = std::make_shared<std::vector<std::string>>();
  CLI::App& complete = *app.add_subcommand("complete", "Print what the last word may become")->group("");
  complete.add_option("words", *words)->required();
  complete.callback([words, &app] { std::cout << completions(app, *words); });
}

int run(int count, char** arguments, Console& console) {
  int status = 0;
  CLI::App app("Renders a model's depth as a sheet of lines.", "depthline");
  app.set_version_flag("--version", "depthline " DEPTHLINE_VERSION);
  app.require_subcommand(1);
  addCommands(app, console, status);
  addHiddenCommands(app);
  // Commands added after this would inherit it.
  app.footer(
      "To start: depthline render --say \"Hello.\" -o hello.mp4\n"
      "`depthline COMMAND --help` lists a command's flags, and `man depthline` has more.");
  if (count == 1) {
    std::cout << app.help();
    return badInput;
  }

  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty()) {
      throw InputError(R"(found "{}"; expected a command, such as render. See `depthline --help`.)", arguments[1]);
    }
    throw InputError("{}. See `depthline --help`.", error.what());
  }
  return status;
}

}  // namespace
}  // namespace depthline

int main(int count, char** arguments) {
  using namespace depthline;
  handleSignals();
  Console console;
  const auto fail = [&](const char* words, int status) { return console.error(words, status), status; };
  try {
    return run(count, arguments, console);
  } catch (const Interrupted& interrupted) {
    const int status = fail("interrupted; the unfinished file was removed", 128 + interrupted.signal);
    dieOf(interrupted.signal);
    return status;
  } catch (const InputError& error) {
    return fail(error.what(), badInput);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", machineFailed);
  } catch (const std::exception& error) {
    return fail(error.what(), machineFailed);
  }
}
