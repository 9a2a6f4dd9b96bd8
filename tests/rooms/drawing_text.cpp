// Drawings as people type and save them.

#include <anagura/anagura.hpp>

#include "drawings.hpp"

using namespace anagura;
using namespace drawings;

namespace {

std::string map_of(const std::string& drawing, const std::string& legend = "") {
    return to_ascii(make({30, 20}, 1, as_drawn(drawing, legend), Caves{}));
}

std::string reason(const std::string& drawing) { return validate_drawings(drawing).reason(); }

}  // namespace

TEST_CASE("a bad drawing is refused with its line and column") {
    CHECK(fault("#+#\n#?#\n###") == "line 2, column 2: an unknown glyph");
    CHECK(fault("#+##\n#.##\n##.#\n####") == "line 2, column 2: a pinch");
    CHECK(fault("##+#\n##.#\n#.##\n####") == "line 2, column 3: a pinch");
    CHECK(fault("#+###\n#.#.#\n#####") == "line 2, column 4: a sealed pocket");
    CHECK(fault("\n\n  ###\n  ###") == "line 3, column 3: no entrance");
    CHECK(fault("#+#\r\n#.#\r\n###\r\n\r\n#+#\r\n#.x") == "line 6, column 3: an unknown glyph");
    CHECK(fault(std::string(81, '#')) == "line 1, column 81: past the limit of 80 cells a side");
    CHECK(refusal({30, 30}, Prefabs{}) == "prefabs.drawings: there is no drawing");
    CHECK(reason(" \n\t\r\n") == "there is no drawing");

    std::string tall;
    for (int row = 0; row <= max_drawing_side; ++row) tall += ".\n";
    CHECK(fault(tall) == "line 81, column 1: past the limit of 80 cells a side");
    CHECK(fault(tall.substr(2)) == "");

    std::string many;
    for (int i = 0; i < max_drawings; ++i) many += "#+#\n#.#\n###\n\n";
    CHECK(fault(many) == "");
    CHECK(fault(many + vault) == "line 4001, column 1: past the limit of 1000 drawings");
}

TEST_CASE("an unknown glyph is named with its code point, in a column of characters") {
    using Catch::StartsWith;
    CHECK_THAT(reason("##+##\n#…#"),
               StartsWith("line 2, column 2: an unknown glyph: \"…\" (U+2026);"));
    CHECK_THAT(reason("\u00A0\u3000#🐉"),
               StartsWith("line 1, column 4: an unknown glyph: \"🐉\" (U+1F409);"));
    CHECK_THAT(reason("#{}"), StartsWith("line 1, column 2: an unknown glyph: \"{\" (U+007B);"));
    CHECK(fault("壁壁?", "壁 wall") == "line 1, column 3: an unknown glyph");
    // Not even `else` takes a control character, and none is echoed.
    CHECK_THAT(validate_drawings("#\x1B#", "else floor").reason(),
               StartsWith("line 1, column 2: an unknown glyph: U+001B;"));
}

TEST_CASE("a drawing that is not UTF-8 is called so, and never echoed") {
    for (const char* bytes : {"\xB7", "\x95\xC7", "\xC0\xAE", "\xED\xA0\x80", "\xE2\x80", "\xFF"}) {
        CHECK(validate_drawings(std::string("#+#\n#") + bytes + "#", "else floor").reason() ==
              "line 2, column 2: the text is not UTF-8; save it as UTF-8");
    }
}

TEST_CASE("a drawing as editors save it gives the same map") {
    const std::string clean = map_of(" #+#\n##*#\n####\n");
    CHECK(map_of(" #+#\r\n##*#\r\n####") == clean);
    CHECK(map_of(" #+#\r##*#\r####\r") == clean);
    CHECK(map_of("\xEF\xBB\xBF #+#  \n##*# \t\n####\n \n\n") == clean);
    CHECK(map_of("\n     #+#\n    ##*#\n    ####\n  ") == clean);
    CHECK(map_of("\u00A0#+#\u00A0\n##*#\n####\n\u00A0") == clean);
    CHECK(map_of("\u3000#+#\n#\u200B#*#\n####") == clean);
    CHECK(map_of("\n\t\t #+#\n\t\t##*#\n\t\t####\n\t") == clean);
    CHECK(map_of("  \t #+#\n  \t##*#\n  \t####") == clean);
}

TEST_CASE("a tab is refused where its width would matter") {
    CHECK(fault("#+#\n\t#.#\n###") == "line 2, column 1: a tab has no width");
    CHECK(fault("\t#+#\n    #.#\n\t###") == "line 2, column 1: a tab has no width");
    CHECK(fault("#+#\n#\t#\n###") == "line 2, column 2: a tab has no width");
    CHECK(fault("\t#+#\n\t#.#\n\t###\n\n#+#\n#.#\n###") == "");
}

TEST_CASE("a legend in any script gives the same map") {
    const std::string plain = map_of("#+##\n#..#\n####");
    CHECK(map_of("壁戸壁壁\n壁・・壁\n壁壁壁壁", "壁 wall\n・\u3000floor\n戸 door") == plain);
    CHECK(map_of("┌D─┐\n│  │\n└──┘", "┌─┐│└┘ wall\nD door") != plain);
    CHECK(map_of("┌D─┐\n│··│\n└──┘",
                 "\xEF\xBB\xBF\r\n  ┌─┐│└┘\tWALL \r\n\r\nD door\r\nelse floor") == plain);
    // One cell each: a letter with its accent, an emoji with a selector, and two that are joined.
    CHECK(map_of("#+e\u0301#\n#e\u2744\uFE0F#\n#🐻\u200D\u2744##",
                 "e\u0301🐻\u200D\u2744 wall\ne\u2744 floor") == plain);
}
