#include "reference.hpp"

#include <sstream>

#include "kinds.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr const char* introduction = R"(# Steps and settings

A setting's address is its step's name, a dot and its own name: `scatter.count`. The second step
of one name has a 2 in its address, and so on: `spawns2.count`. Addresses and values are the same
in `--set`, in a [floor table](tables.md) and in a `Recipe`. `anagura --settings` prints this page.

| Type | Written as |
|---|---|
| number | `8`; a percentage also as `75%` |
| range | `5..9`, `5-9` or `5~9`, both ends included; `8` for exactly 8 |
| switch | `true` or `false`; also `yes` or `no`, `on` or `off`, `1` or `0`, and a spreadsheet's own words, such as `WAHR` |
| choice | One of its names |
| cell | `12 10` for x and y, from `0 0` at the top left |
| text | Kept as it is, even `auto`, `0` or `false` |

For any setting, nothing means its default, and so does `auto` for all but text. A default shown as
`auto` is chosen for the map.

`edition` belongs to no step: `edition=1` gives the floors of release 1.0.0. See [seeds](seeds.md).
)";

std::string code(std::string_view text) {
    return text.empty() ? "" : "`" + std::string(text) + "`";
}

std::string choice_list(const Setting& setting) {
    std::istringstream choices(setting.choices);
    std::string list;
    for (std::string name; choices >> name;) list += (list.empty() ? "" : ", ") + code(name);
    return list;
}

/// The Type and Takes columns.
std::string type_cells(const SettingState& setting) {
    const std::string limits = range_text(setting.limits);
    switch (setting.type) {
        case ValueType::integer:
            return "number | " + limits;
        case ValueType::range:
            return "range | " + limits;
        case ValueType::boolean:
            return "switch |";
        case ValueType::choice:
            return "choice | " + choice_list(setting);
        case ValueType::point:
            return "cell |";
        case ValueType::text:
            break;
    }
    return "text |";
}

}  // namespace

std::string settings_summary() {
    constexpr std::size_t indent = 14;
    constexpr std::size_t line_length = 80;
    std::string text = "Steps and their settings (--settings says more):";
    for (const AnyStep& kind : step_kinds()) {
        std::string line = "  " + std::string(kind.name());
        for (const SettingState& setting : kind.settings()) {
            const std::string name = setting.name;
            if (line.size() + 1 + name.size() > line_length) text += "\n" + std::exchange(line, "");
            line.resize(std::max(line.size() + 1, indent), ' ');
            line += name;
        }
        text += "\n" + line;
    }
    return text;
}

std::string settings_page() {
    std::string page = introduction;
    for (const AnyStep& kind : step_kinds()) {
        page += "\n## " + std::string(kind.name()) + "\n\n" + std::string(kind.help()) +
                " In C++, " + code(kind.type_name()) + ".\n";
        const std::vector<SettingState> settings = kind.settings();
        if (settings.empty()) continue;
        page += "\n| Setting | Type | Takes | Default | Meaning |\n|---|---|---|---|---|\n";
        for (const SettingState& setting : settings) {
            page += "| " + code(std::string(kind.name()) + "." + setting.name) + " | " +
                    type_cells(setting) + " | " + code(setting.default_value) + " | " +
                    setting.help + " |\n";
        }
    }
    return page;
}

}  // namespace tool
