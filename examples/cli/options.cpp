#include "options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <anagura/floor_table.hpp>
#include <filesystem>
#include <locale>
#include <map>

#include "failure.hpp"
#include "reference.hpp"
#include "system.hpp"

namespace tool {
namespace {

using anagura::in_quotes;

std::optional<Format> find_format(std::string name) {
    for (char& letter : name) letter = std::tolower(letter, std::locale::classic());
    const std::map<std::string, Format> formats{{"ascii", Format::ascii}, {"txt", Format::ascii},
                                                {"json", Format::json},   {"png", Format::png},
                                                {"tmj", Format::tmj},     {"tmx", Format::tmx},
                                                {"save", Format::save}};
    const auto found = formats.find(name);
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

Format choose_format(const std::optional<std::string>& name, const std::string& output) {
    const std::string choices = "ascii, json, png, tmj, tmx or save";
    if (name) {
        if (const auto format = find_format(*name)) return *format;
        throw Failure("--format", in_quotes(*name) + " is not " + choices);
    }
    if (!path_of(output).has_extension()) return Format::ascii;
    const std::string extension = output.substr(output.rfind('.'));
    if (const auto format = find_format(extension.substr(1))) return *format;
    throw Failure("--output", in_quotes(extension) + " names no format; add --format " + choices);
}

CLI::Option* add_text(CLI::App& app, const std::string& flag, const std::string& kind,
                      std::optional<std::string>& value, const std::string& help) {
    const auto keep = [&value, name = flag.substr(flag.find("--"))](const std::string& text) {
        if (text.empty()) throw Failure(name, "the value is empty");
        value = text;
    };
    return app.add_option_function<std::string>(flag, keep, help)->type_name(kind);
}

// Read as a table's numbers are: CLI11 would take 010 for eight.
CLI::Option* add_number(CLI::App& app, const std::string& flag, anagura::Range limits,
                        std::optional<int>& value, const std::string& help) {
    const auto keep = [&value, flag, limits](const std::string& text) {
        require(anagura::read_number({"", limits, ""}, text, value.emplace()), flag);
    };
    return app.add_option_function<std::string>(flag, keep, help)->type_name("N");
}

/// Leaves out the lists of flags that each flag needs or excludes.
struct ShortHelp : CLI::Formatter {
    std::string make_option_opts(const CLI::Option* option) const override {
        return " " + option->get_type_name();
    }
};

void add_flags(CLI::App& app, Options& options, std::optional<std::string>& format) {
    auto* size = add_text(app, "--size", "WxH", options.size, "Cells across and down (80x25)");
    auto* steps = add_text(app, "--steps", "NAMES", options.steps,
                           "Steps in order (\"" + std::string(anagura::default_steps) + "\")");
    auto* set = app.add_option("--set", options.settings,
                               "A setting, as in scatter.count=5..9 or edition=1")
                    ->type_name("NAME=VALUE");
    auto* set_file = app.add_option("--set-file", options.setting_files,
                                    "A setting's text, as in prefabs.drawings=rooms.txt")
                         ->type_name("NAME=FILE");
    auto* seed = add_text(app, "--seed", "SEED", options.seed, "A number or any text (random)");
    auto* table = add_text(app, "--table", "FILE", options.table, "A floor table, as CSV or TSV");
    auto* floor = add_number(app, "--floor", {0, anagura::max_floor}, options.floor,
                             "A floor of the table, and of the run that the seed starts");
    auto* check = app.add_flag("--check", options.check, "Try the table's floors on many seeds");
    auto* from = add_text(app, "--from", "FILE", options.from, "Make a JSON export's map again");
    auto* load = add_text(app, "--load", "FILE", options.load, "Take the floor from a save");
    auto* count = add_number(app, "--count", {1, max_batch}, options.count,
                             "Maps to make, from one seed after another");
    auto* format_flag = add_text(app, "--format", "NAME", format,
                                 "ascii, json, png, tmj, tmx or save (by the output's extension)");
    auto* output = add_text(app, "-o,--output", "FILE", options.output,
                            "Where to write; {seed} in it gives each map a file");
    auto* scale =
        add_number(app, "--scale", {1, 64}, options.scale, "A PNG's pixels for each cell");
    app.add_flag_callback(
        "--settings", [&] { options.answer = settings_page(); }, "Describe every step and setting");

    table->excludes(steps);
    check->needs(table)->excludes(size, set, set_file, format_flag, output, scale);
    from->excludes(size, steps, set, set_file, seed, table, floor, count);
    load->excludes(size, steps, set, set_file, seed, table, floor, count, from);
}

}  // namespace

Options read_options(const std::vector<std::string>& arguments) {
    Options options;
    std::optional<std::string> format;
    CLI::App app("Makes dungeon floors, and exports them to any engine.", "anagura");
    app.allow_windows_style_options(false);  // A path may start with a slash there too.
    app.set_version_flag("--version", "anagura " ANAGURA_VERSION);
    app.formatter(std::make_shared<ShortHelp>());
    app.get_formatter()->column_width(24);
    app.footer(settings_summary());
    add_flags(app, options, format);
    try {
        std::vector<std::string> last_first(arguments.rbegin(), arguments.rend());
        app.parse(last_first);
    } catch (const CLI::CallForHelp&) {
        options.answer = app.help();
    } catch (const CLI::CallForVersion&) {
        options.answer = app.version() + "\n";
    }
    if (options.answer) return options;

    if (options.output == "-") options.output.reset();
    options.format = choose_format(format, options.output.value_or(""));
    if (options.scale && options.format != Format::png) {
        throw Failure("--scale", "only a PNG has one; add --format png");
    }
    if (options.table && !options.floor && !options.check) {
        throw Failure("--table", "add --floor N to make a floor, or --check to try them all");
    }
    return options;
}

}  // namespace tool
