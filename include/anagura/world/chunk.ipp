#pragma once

#include <utility>

#include "../build/approach.hpp"
#include "../build/chunk_place.hpp"
#include "../build/dig_to.hpp"
#include "../build/runner.hpp"
#include "../build/tunnels.hpp"
#include "../core/buffer.hpp"
#include "../core/linkage.hpp"

namespace anagura::detail {

/// Refuses at once a mask that no layout could get a gate through.
struct GatesAreFree {
    ChunkPlace place;

    static constexpr const char* name = "keep_out";

    Result operator()(Dungeon& dungeon, Rng& /*rng*/) const {
        Result result;
        if (!dungeon.has_keep_out()) return result;
        for_each_gate(dungeon.size(), place.world_seed, place.chunk, [&](Point gate) {
            if (!dungeon.is_kept_out(gate) &&
                dungeon.can_carve(dungeon.interior().nearest_to(gate)))
                return;
            result = Result::failure(Error::does_not_fit, "mask", "it blocks the gate at ({}, {})",
                                     gate.x, gate.y);
        });
        return result;
    }
};

/// Connects the chunk's floor and opens its gates.
struct OpenGates {
    ChunkPlace place;

    static constexpr const char* name = "chunk";
    static constexpr Order order{};

    [[nodiscard]] static Result validate(Size size) { return validate_interior(size); }

    Result operator()(Dungeon& dungeon, Rng& /*rng*/) const {
        if (!dungeon.plan().empty()) {
            return Result::failure(Error::bad_order, "",
                                   "cannot be made of a plan, since its gates would lead round the "
                                   "plan's locks and links; use generate, or leave out flow");
        }
        reserve_extra_roads(dungeon, 64);
        const auto for_each_threshold = [&](const auto& visit) {
            for_each_gate(dungeon.size(), place.world_seed, place.chunk,
                          [&](Point gate) { visit(dungeon.interior().nearest_to(gate), gate); });
        };
        // Beside a ragged wall no road is clean, so the room gets a bay. All bays come first, since
        // the regions must be read again after them.
        // In a chunk so cramped that it keeps starting over, one gate's road spoils the next's.
        const bool cramped = retries(dungeon).has_come_to(LastResort::bays_at_gates);
        Approach road(dungeon, Tile::floor);
        Approach bay(dungeon, Tile::room_floor);
        for_each_threshold([&](Point threshold, Point /*gate*/) {
            if ((cramped || !road.find(threshold)) && bay.find(threshold)) bay.carve();
        });
        Result result = connect_all(dungeon);
        for_each_threshold([&](Point threshold, Point gate) {
            if (!result) return;
            if (road.find(threshold)) road.carve();
            if (dig_to(dungeon, threshold) || settle_for_untidy(dungeon, threshold)) {
                dungeon.open_gate(gate);
                return;
            }
            result = Result::failure(Error::unlucky, "size",
                                     "no clean road reaches the gate at ({}, {})", gate.x, gate.y);
        });
        return result ? connect_all(dungeon) : result;
    }

private:
    /// A graze is better than a hole in the world, once no layout has had a clean road.
    static bool settle_for_untidy(Dungeon& dungeon, Point threshold) {
        return dungeon.is_walkable(threshold) && !retries(dungeon).holds_out_for(Wish::clean_gates);
    }
};

struct ChunkSteps {
    Buffer<StepRef> list;
};

/// Tells the steps which chunk they make, until any way out.
class InChunk {
public:
    InChunk(Dungeon& dungeon, const ChunkPlace& place) : dungeon_(dungeon) {
        dungeon.scratch<ChunkInMaking>().place = &place;
    }
    InChunk(const InChunk&) = delete;
    InChunk& operator=(const InChunk&) = delete;
    ~InChunk() { dungeon_.scratch<ChunkInMaking>().place = nullptr; }

private:
    Dungeon& dungeon_;
};

/// Gates open as late as they can: just before the first finishing step. A step that declares no
/// order may be one that carves, and so comes before them.
ANAGURA_DETAIL_BODY Result run_chunk(Dungeon& dungeon, Size size, std::uint64_t world_seed,
                                     Point chunk, const StepRef* steps, std::size_t count,
                                     int edition) {
    const GatesAreFree gates_are_free{{world_seed, chunk}};
    const OpenGates open_gates{{world_seed, chunk}};
    const StepRef* const end = steps + count;
    const StepRef* rooms = steps;
    while (rooms != end && rooms->order.latest == Stage::ground) ++rooms;
    const StepRef* finish = rooms;
    while (finish != end && finish->order.stage <= Stage::roads) ++finish;

    ClearUnlessKept guard(dungeon);
    const InChunk in_chunk(dungeon, open_gates.place);
    // Out of the Dungeon while it runs, since a step may do anything to that.
    Buffer<StepRef> list = std::move(dungeon.scratch<ChunkSteps>().list);
    list.clear();
    for (const StepRef* step = steps;; ++step) {
        if (step == rooms) list.push_back(step_ref(gates_are_free));
        if (step == finish) list.push_back(step_ref(open_gates));
        if (step == end) break;
        list.push_back(*step);
    }
    Result result = run_steps(dungeon, size, chunk_seed(world_seed, ChunkPart::inside, chunk),
                              list.data(), list.size(), edition);
    dungeon.scratch<ChunkSteps>().list = std::move(list);
    guard.keep();
    return result;
}

}  // namespace anagura::detail
