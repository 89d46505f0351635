#include "regress/compare.hpp"

#include "core/error.hpp"
#include "jobs/overwrite.hpp"
#include "regress/folder.hpp"

namespace depthline {
namespace {

Result comparePair(const std::string& name, const Path& referenceFile, const Path& actualFile,
                   const CompareRequest& request) {
  // The images of an earlier report are replaced, or removed if all is well.
  for (const Path& input : {referenceFile, actualFile}) {
    if (input.filename().native().starts_with(Path(name).stem().native() + ".")) {
      refuseToOverwrite({input},
                        request.report / Result::Evidence::folder / Path(name).replace_filename(input.filename()));
    }
  }
  const Specimen reference = readSpecimen(referenceFile, "the reference");
  const Specimen actual = readSpecimen(actualFile, "the image");
  Result result = judge(name, reference, actual, request.tolerance);
  keepEvidence(result, reference, actual, request.report);
  if (!request.diff.empty() && result.difference) {
    writePng(request.diff, diffPicture(reference.image, actual.image, result.difference->level));
  }
  return result;
}

std::set<std::string> imagesOfBoth(const CompareRequest& request) {
  std::set<std::string> names = filesUnder(request.reference, request.report);
  names.merge(filesUnder(request.actual, request.report));
  const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".webp"};
  std::erase_if(names, [&](const std::string& name) { return !extensions.contains(extensionOf(name)); });
  if (names.empty()) {
    throw InputError("{} and {} hold no PNG, JPEG or WebP images", request.reference.string(), request.actual.string());
  }
  return names;
}

bool isFolder(const Path& path) {
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (error) throw InputError("cannot read {}: {}", path.string(), error.message());
  return is_directory(status);
}

}  // namespace

std::vector<Result> compareImages(const CompareRequest& request, const Listener& listener) {
  const bool folders = isFolder(request.reference);
  if (isFolder(request.actual) != folders) {
    throw InputError("{} and {} are a folder and a file; give two images or two folders", request.reference.string(),
                     request.actual.string());
  }
  if (!request.diff.empty()) {
    if (folders) throw InputError("--diff is for two images; the diffs of folders go in the report, which -o places");
    if (extensionOf(request.diff) != ".png") {
      throw InputError("--diff: found {}; expected a name that ends in .png", request.diff.string());
    }
    refuseToOverwrite({request.reference, request.actual}, request.diff);
  }
  Verdicts verdicts(listener);
  if (folders) {
    for (const std::string& name : imagesOfBoth(request)) {
      verdicts.add([&, name] { return comparePair(name, request.reference / name, request.actual / name, request); });
    }
  } else {
    verdicts.add([&] { return comparePair(request.actual.filename(), request.reference, request.actual, request); });
  }
  return verdicts.finish();
}

}  // namespace depthline
