#define SDL_MAIN_HANDLED

#include <unistd.h>

#include <cstdlib>

#include "app.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

namespace {

using namespace crawl;

constexpr SDL_Keycode arrows[]{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};

std::string contents(const std::string& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// The game with a folder of its own, drawing into memory.
struct Session {
    std::string folder = std::filesystem::temp_directory_path() / "crawl-XXXXXX";
    std::string save_path = std::string(mkdtemp(folder.data())) + "/save.txt";
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, screen_cells.width* cell_pixels,
                                                          screen_cells.height* cell_pixels, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);
    Game game;

    explicit Session(const char* seed) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
        game.table = read_table(GAME_DIR "/floors.csv");
        start(game, seed, save_path);
    }
    ~Session() {
        SDL_DestroyRenderer(renderer);
        SDL_FreeSurface(surface);
        SDL_Quit();
        std::filesystem::remove_all(folder);
    }

    /// Sends the keys and then Escape through the game's own loop.
    void type(std::vector<SDL_Keycode> keys) {
        keys.push_back(SDLK_ESCAPE);
        for (const SDL_Keycode key : keys) {
            SDL_Event event{};
            event.type = SDL_KEYDOWN;
            event.key.keysym.sym = key;
            REQUIRE(SDL_PushEvent(&event) == 1);
        }
        run(game, renderer, save_path);
    }

    /// The green of one pixel of a cell, as last drawn.
    [[nodiscard]] unsigned brightness(Point cell, Point pixel) const {
        const Point at = (hero_on_screen - game.hero + cell) * cell_pixels + pixel;
        if (!Rect{0, 0, surface->w, surface->h}.contains(at)) return 0;
        return static_cast<const Uint32*>(surface->pixels)[at.y * surface->w + at.x] >> 8 & 255;
    }

    void show() const {
        draw(renderer, game);
        SDL_RenderPresent(renderer);
    }
};

/// Strikes the weakest monster in reach, or else heads for the exit, or for a key if locks bar the
/// way.
SDL_Keycode choose_key(Game& game) {
    std::vector<Point> shut;
    std::vector<Point> keys;
    for (const Marker& marker : game.dungeon.markers()) {
        if (marker.kind != MarkerKind::lock && marker.kind != MarkerKind::key) continue;
        if (game.keys[Game::slot(marker)]) continue;
        (marker.kind == MarkerKind::lock ? shut : keys).push_back(marker.at);
    }
    const auto passable = [&](Point cell) {
        return is_walkable(game.dungeon.tiles()[cell]) &&
               std::find(shut.begin(), shut.end(), cell) == shut.end();
    };
    DistanceMap way;
    way.compute(game.dungeon, game.dungeon.find_marker(MarkerKind::exit)->at, Moves::four,
                passable);
    if (!way.reaches(game.hero)) way.compute(game.dungeon, keys, Moves::four, passable);
    Point goal = way.next_step(game.hero);
    int weakest = full_health;
    for (const Monster& monster : game.monsters) {
        if (manhattan(monster.at, game.hero) != 1 || monster.health >= weakest) continue;
        weakest = monster.health;
        goal = monster.at;
    }
    const auto* const step = std::find(cardinals.begin(), cardinals.end(), goal - game.hero);
    REQUIRE(step != cardinals.end());
    return arrows[step - cardinals.begin()];
}

/// The keys that take a copy of the game off its floor, or as far as `stop` says.
template <class Stop>
std::vector<SDL_Keycode> plan(Game game, const Stop& stop) {
    std::vector<SDL_Keycode> keys;
    for (const int floor = game.floor; game.floor == floor && !game.won && !stop(game);) {
        REQUIRE(keys.size() < 3000);
        keys.push_back(choose_key(game));
        require(press(game, keys.back()));
    }
    return keys;
}

std::vector<SDL_Keycode> plan(const Game& game) {
    return plan(game, [](const Game&) { return false; });
}

TEST_CASE("The arrow keys take a player down ten floors, and each floor is saved") {
    for (const char* seed : {"1", "2", "18446744073709551615"}) {
        Session session(seed);
        for (int floor = 1; floor <= 10; ++floor) {
            CAPTURE(seed, floor);
            REQUIRE(session.game.floor == floor);
            REQUIRE(contents(session.save_path) == seed + (" " + std::to_string(floor)) + "\n");
            REQUIRE_FALSE(session.game.won);
            session.type(plan(session.game));
        }
        CHECK(session.game.won);
        CHECK(session.game.opened.any());
        CHECK_FALSE(std::filesystem::exists(session.save_path));
    }
}

TEST_CASE("Every run can be won") {
    Game game;
    game.table = read_table(GAME_DIR "/floors.csv");
    for (game.seed = 0; game.seed < std::uint64_t(seeds(8, 500)); ++game.seed) {
        game.won = false;
        require(game.enter(1));
        for (int turn = 0; !game.won && turn < 20'000; ++turn)
            require(press(game, choose_key(game)));
        CAPTURE(game.seed, game.floor);
        CHECK(game.won);
    }
}

TEST_CASE("A seed and a floor number bring back the same floor") {
    Session session("a text seed");
    for (int floor = 1; floor < 3; ++floor) session.type(plan(session.game));
    Game again;
    again.table = session.game.table;
    start(again, nullptr, session.save_path);
    CHECK(again.floor == 3);
    CHECK(to_ascii(again.dungeon) == to_ascii(session.game.dungeon));
    CHECK(again.hero == session.game.hero);
}

TEST_CASE("A fault in the game's table names the spreadsheet's row") {
    const Session session("1");
    const std::string path = session.folder + "/floors.csv";
    std::ofstream(path) << "floor;size\r\n\r\n1;40x20\r\n\r\n2;wide\r\n";
    std::string fault;
    try {
        read_table(path);
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
    CHECK(fault.substr(0, 34) == "floors.csv: row 5, column B (size)");
}

TEST_CASE("A lock opens only for its key") {
    Session session("1");
    Game& game = session.game;
    require(game.enter(2));
    game.monsters.clear();
    const Marker lock = *game.dungeon.find_marker(MarkerKind::lock);
    const Point step =
        game.dungeon.is_walkable(lock.at - cardinals[0]) ? cardinals[0] : cardinals[1];
    game.hero = lock.at - step;
    game.keys = ~std::bitset<26>().set(Game::slot(lock));
    require(game.play(step));
    CHECK(game.hero == lock.at - step);
    game.keys.flip();
    require(game.play(step));
    CHECK(game.hero == lock.at);
}

TEST_CASE("A monster that is awake comes by the shortest way, and a fall starts the floor again") {
    Session session("1");
    Game& game = session.game;
    const Point lair = game.dungeon.find_marker(MarkerKind::exit)->at;
    DistanceMap walk;
    walk.compute(game.dungeon, game.hero);
    game.monsters = {{lair, 2, true}};
    session.type(std::vector<SDL_Keycode>(static_cast<std::size_t>(walk.at(lair) - 1), SDLK_SPACE));
    CHECK(manhattan(game.monsters[0].at, game.hero) == 1);
    CHECK(game.health == full_health);
    session.type(std::vector<SDL_Keycode>(full_health - 1, SDLK_SPACE));
    CHECK(game.health == 1);
    session.type({SDLK_SPACE});
    CHECK(game.health == full_health);
    CHECK(game.monsters.size() == 2);
}

TEST_CASE("A chamber lights up on entry, with a face on its walls, and the last one dims") {
    Session session("1");
    const Game& game = session.game;
    const int first = game.chambers.at(game.hero);
    const auto in_another = [=](const Game& later) {
        return later.chambers.at(later.hero) >= 0 && later.chambers.at(later.hero) != first;
    };
    std::vector<SDL_Keycode> keys = plan(game, in_another);
    const SDL_Keycode last = keys.back();
    keys.pop_back();
    session.type(keys);
    Game later = game;
    require(press(later, last));
    const Rect room = game.chambers.bounds(later.chambers.at(later.hero));
    const auto lit_corners = [&](Rect area) {
        session.show();
        int count = 0;
        for (const int x : {area.x, area.right() - 1}) {
            for (const int y : {area.y, area.bottom() - 1}) {
                count += static_cast<int>(session.brightness({x, y}, {}) > 200);
            }
        }
        return count;
    };
    CHECK(lit_corners(room) < 4);
    session.type({last});
    CHECK(lit_corners(room) == 4);
    CHECK(lit_corners(game.chambers.bounds(first)) == 0);

    Point wall{room.x, room.y - 1};
    while (game.dungeon.is_walkable(wall)) ++wall.x;
    CHECK(session.brightness(wall, {8, 14}) > 2 * session.brightness(wall, {8, 6}));
}

TEST_CASE("The program refuses a damaged save and keeps it, and a seed starts a new run") {
    const Session session("1");
    const std::string& home = session.folder;
    const std::string save_path = home + "/anagura/crawl/save.txt";
    // SDL turns the signal of `timeout` into a request to quit.
    const auto launch = [&](const std::string& arguments) {
        return std::system(("XDG_DATA_HOME='" + home +
                            "' timeout --preserve-status 3 '" GAME_DIR "/crawl' " + arguments +
                            " 2>'" + home + "/errors'")
                               .c_str());
    };
    std::filesystem::create_directories(home + "/anagura/crawl");
    for (const char* damage : {"", "7", "7 11", "seven 2"}) {
        std::ofstream(save_path) << damage;
        CHECK(launch("") != 0);
        CHECK(contents(home + "/errors").find("save.txt is damaged") != std::string::npos);
        CHECK(contents(save_path) == damage);
    }
    CHECK(launch("42") == 0);
    CHECK(contents(save_path) == "42 1\n");
}

// `CRAWL_PICTURE=game.bmp test_game picture` draws the one in the manual.
TEST_CASE("picture", "[.]") {
    Session session("1");
    require(session.game.enter(9));
    session.type(plan(session.game, [](const Game& game) {
        const auto is_lit = [&](const Monster& monster) { return game.lit[monster.at]; };
        return std::count(game.seen.begin(), game.seen.end(), true) > 650 &&
               game.chambers.at(game.hero) >= 0 &&
               std::any_of(game.monsters.begin(), game.monsters.end(), is_lit);
    }));
    session.show();
    REQUIRE(SDL_SaveBMP(session.surface, std::getenv("CRAWL_PICTURE")) == 0);
}

}  // namespace
