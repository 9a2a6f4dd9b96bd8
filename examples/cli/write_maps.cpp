#include "write_maps.hpp"

#include <anagura/ascii.hpp>
#include <anagura/save.hpp>
#include <cstdlib>

#include "colour.hpp"
#include "contact_sheet.hpp"
#include "export/json.hpp"
#include "export/png.hpp"
#include "export/tiled.hpp"
#include "failure.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace tool {
namespace {

constexpr std::string_view seed_slot = "{seed}";

bool is_tiled(Format format) { return format == Format::tmj || format == Format::tmx; }

bool goes_to_terminal(const Options& options) { return !options.output && is_terminal(stdout); }

bool wants_colour(const Options& options) {
    const char* no_colour = std::getenv("NO_COLOR");
    return goes_to_terminal(options) && (no_colour == nullptr || *no_colour == '\0');
}

std::string to_text(const anagura::Floor& floor, const Origin& origin, const Options& options) {
    if (options.format == Format::json) return to_json(floor, origin);
    if (options.format == Format::tmj) return to_tmj(floor, origin);
    if (options.format == Format::tmx) return to_tmx(floor, origin);
    if (options.format == Format::save) {
        const std::vector<std::uint8_t> bytes = save(floor);
        return {bytes.begin(), bytes.end()};
    }
    return wants_colour(options) ? coloured(floor) : to_ascii(floor);
}

/// A tileset that is there already stays: the user may have repainted it.
void add_tilesets(const anagura::Floor& floor, const std::string& map_path) {
    const bool has_backslashes = std::filesystem::path::preferred_separator == '\\';
    const std::string folder =
        map_path.substr(0, map_path.find_last_of(has_backslashes ? "/\\:" : "/") + 1);
    for (const TilesetImage& image : tileset_images(floor)) {
        const std::string path = folder + image.file;
        if (!std::filesystem::exists(path_of(path))) write_whole(path, to_png(image.picture));
    }
}

/// Writes runs of a batch's maps, each run to one file.
class Writer {
public:
    Writer(Batch& batch, const Options& options)
        : batch_(batch), options_(options), progress_(batch.count(), goes_to_terminal(options)) {}

    void write(const std::optional<std::string>& path, int first, int count) {
        Output output(path);
        if (options_.format == Format::png) {
            output.write(to_png(draw(first, count).picture()));
        } else {
            write_text(output, first, count);
        }
        output.flush();
        if (output.is_file() && is_tiled(options_.format)) add_tilesets(batch_.floor(), *path);
        output.finish();
    }

private:
    ContactSheet draw(int first, int count) {
        // The seeds of --count rise, but those of --from may be anything.
        const std::uint64_t longest =
            options_.from ? UINT64_MAX
                          : std::max(batch_.seed(first), batch_.seed(first + count - 1));
        ContactSheet sheet(batch_.largest(), count, options_.scale,
                           static_cast<int>(std::to_string(longest).size()));
        for (int index = first; index < first + count; ++index) {
            batch_.make(index);
            sheet.add(batch_.floor(), std::to_string(batch_.seed(index)));
            progress_.advance();
        }
        return sheet;
    }

    void write_text(Output& output, int first, int count) {
        const bool as_array = options_.format == Format::json && count > 1;
        for (int index = first; index < first + count; ++index) {
            const std::string text = to_text(batch_.floor(), batch_.make(index), options_);
            if (as_array) output.write(index == first ? "[" : ",");
            if (as_array || index > first) output.write("\n");
            output.write(text);
            progress_.advance();
        }
        if (as_array) output.write("]\n");
    }

    Batch& batch_;
    const Options& options_;
    Progress progress_;
};

std::string with_seed(std::string path, std::uint64_t seed) {
    for (std::size_t at = 0; (at = path.find(seed_slot)) != std::string::npos;) {
        path.replace(at, seed_slot.size(), std::to_string(seed));
    }
    return path;
}

}  // namespace

void write_maps(Batch& batch, const Options& options) {
    const bool file_each = options.output && options.output->find(seed_slot) != std::string::npos;
    if (file_each && options.load) throw Failure("--output", "a save has no seed for {seed}");
    const bool is_save = options.format == Format::save;
    if (!file_each && batch.count() > 1 && (is_save || is_tiled(options.format))) {
        throw Failure("--output", std::string(is_save ? "a save" : "a Tiled file") +
                                      " holds one map; for a batch, put {seed} in its name");
    }
    if ((is_save || options.format == Format::png) && goes_to_terminal(options)) {
        throw Failure("--format", std::string("a terminal cannot show ") +
                                      (is_save ? "a save" : "a PNG") + "; add --output FILE");
    }
    Writer writer(batch, options);
    if (!file_each) return writer.write(options.output, 0, batch.count());
    for (int index = 0; index < batch.count(); ++index) {
        writer.write(with_seed(*options.output, batch.seed(index)), index, 1);
    }
}

}  // namespace tool
