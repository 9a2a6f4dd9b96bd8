#pragma once

#include <anagura/query/report.hpp>

#include "fuzz.hpp"

namespace fuzz {

/// Drawings that are accepted must give a floor whose only flaws were drawn.
inline void require_sound_prefabs(const anagura::Prefabs& prefabs) {
    using namespace anagura;
    Dungeon dungeon;
    const Result result = generate(dungeon, Size{36, 30}, Rng(1), prefabs, RoomScatter{},
                                   RoadCarver{}, Doors{}, Stairs{});
    const std::string message = result.message();
    if (!result) {
        require_one_short_line(result);
        require(is_utf8(message), "a message is not UTF-8");
        if (result.code() == Error::unlucky || result.code() == Error::shortfall) return;
        require(result.step() == "prefabs", "the wrong step is blamed in " + message);
        require(result.reason().find("line ") != std::string::npos ||
                    result.code() == Error::does_not_fit ||
                    result.reason() == "there is no drawing",
                "no line is named in " + message);
        return;
    }
    const std::string ascii = to_ascii(dungeon);
    const checker::Findings found = checker::inspect(ascii);
    MapReport report;
    report.compute(dungeon);
    require(promises::marker_fault(dungeon).empty(), "a marker is misplaced in\n" + ascii);
    require(found.breaches == 0 && found.pinches == report.drawn_pinches &&
                found.regions == 1 + report.pockets && report.walk > 0 &&
                (prefabs.as_drawn || report.pockets + report.drawn_pinches == 0),
            report.text() + ascii);
}

/// The drawings of a Prefabs step, with their headers.
inline void drawing(std::string_view input) {
    for (const bool as_drawn : {false, true}) {
        if (as_drawn && anagura::validate_drawings(input)) return;
        require_sound_prefabs({std::string(input), {}, 100, true, true, "", as_drawn});
    }
}

}  // namespace fuzz
