"""Who may use each URL. The walk fails on a URL that is not listed here.

Every character, track, passage and roll in the walk is the "player"'s own.
"""

SITE_OWNER = frozenset({"site owner"})
OWNER = frozenset({"owner"})
THE_PLAYER = frozenset({"player"})
GUIDES = OWNER | {"guide"}
PLAYERS = OWNER | THE_PLAYER | {"another player"}
TAKING_PART = PLAYERS | GUIDES
MEMBERS = TAKING_PART | {"spectator"}
SIGNED_IN = MEMBERS | SITE_OWNER | {"outsider", "removed member"}
ANYONE = SIGNED_IN | {"visitor"}

_RULES = {
    ANYONE: """
        hosting:health library:about public:odds public:session campaigns:join admin:login
        accounts:login accounts:logout accounts:first_run accounts:reset accounts:signup
        public:picture
    """,
    SIGNED_IN: """
        play:home play:quick-start transfer:import accounts:password_change accounts:delete
        accounts:theme transfer:vault transfer:discard-vault
    """,
    SITE_OWNER: """
        accounts:list accounts:reset_link admin:index admin:logout admin:editors
        admin:library_oracletable_changelist admin:library_oracletable_add
        admin:library_oracletable_many
        admin:library_oracletable_change admin:library_oracletable_history
        admin:library_oracletable_export admin:library_oracletable_delete
        admin:library_oraclecollection_changelist admin:library_oraclecollection_add
        admin:library_oraclecollection_change admin:library_oraclecollection_history
        admin:library_oraclecollection_delete admin:None
        admin:library_pack_changelist admin:library_pack_add admin:library_pack_delete
        play:get-game
    """,
    MEMBERS: """
        play:campaign play:play play:sheet play:settings campaigns:poll campaigns:leave
        moves:history moves:roll palette:find transfer:export
        journal:log journal:print journal:markdown journal:html journal:csv journal:sheet
        journal:luck journal:odds oracles:browse oracles:export
        world:home world:truths world:subjects world:subject world:sector world:encounters
        world:atlas
        pictures:list pictures:picture
        world:names launch:start journal:preview
    """,
    TAKING_PART: """
        campaigns:undo campaigns:set-flag campaigns:remove-flag characters:begin-crew-track
        delving:discover-for-crew
        tracks:start-clock tracks:advance-clock tracks:remove-clock moves:ask-about-clock
        characters:write-asset characters:rewrite-asset characters:withdraw-asset
        moves:write-move moves:rewrite-move moves:remove-move
        journal:write journal:insert-before journal:insert-after
        journal:begin-session journal:end-session journal:edit-session
        journal:merge-session journal:remove-session
        notebook:add-page notebook:edit-page notebook:add-named
        oracles:new oracles:roll oracles:ask oracles:pin moves:plain-dice moves:own-dice
        oracles:many oracles:moons
        ledger:add-line ledger:step-line ledger:edit-line ledger:remove-line
        ledger:step-upkeep ledger:pay-upkeep
        world:roll-truths world:roll-truth world:choose-truth world:write-truth world:clear-truth
        world:generate world:edit-subject world:roll-the-rest world:roll-detail world:write-detail
        world:remove-subject world:connect world:take-off world:draw-passage world:erase-passage
        world:move-crew world:chart-sector world:edit-sector world:roll-for-sector
        world:remove-sector world:locate world:place world:fight
        pictures:upload pictures:erase-unused play:subject-portrait play:background
        launch:surprise launch:sector launch:connection launch:vow
    """,
    PLAYERS: "play:new-character launch:character",
    THE_PLAYER: """
        characters:edit characters:step-momentum characters:reset-momentum characters:step-meter
        characters:set-momentum characters:set-meter
        characters:set-impact characters:set-position characters:step-next-move
        characters:step-legacy characters:step-experience characters:forfeit-windfall
        characters:step-special-track characters:set-reminder
        characters:mark-bond characters:rename-bond characters:clear-bond
        characters:gain-asset characters:set-ability characters:buy-ability
        characters:step-control characters:switch-control characters:write-on-asset
        characters:board characters:share-asset characters:discard-asset
        characters:borrow-vehicle characters:begin-track characters:set-stake
        characters:take-plain-ship
        moves:make-roll moves:burn moves:reroll moves:replace moves:add moves:count-as
        moves:use-ability moves:tell-in-story moves:tell-all-in-story moves:pin
        moves:make-move moves:take-outcome moves:step-failure moves:set-failure moves:learn
        moves:change-course moves:make-it-right moves:ready-next-steps moves:write-wrong-path
        delving:discover delving:buy-rarity delving:give-up-rarity
        moves:answer-aided-miss journal:write-as play:portrait play:asset-portrait
    """,
    THE_PLAYER | OWNER: """
        characters:retire characters:hand-over journal:edit journal:delete journal:edit-lesson
        notebook:remove-page
    """,
    THE_PLAYER | GUIDES: """
        characters:mark-progress characters:mark-ticks characters:edit-track
        characters:set-track-status characters:share-track
        delving:return delving:roll delving:change-card delving:name-denizens delving:fight
        delving:write-threat delving:end-threat delving:mark-menace
        oracles:edit oracles:versions oracles:export-own oracles:delete
    """,
    GUIDES: """
        oracles:expansion oracles:parts
    """,
    # The owner keeps secrets only while the campaign has no guide.
    GUIDES - OWNER: "world:set-hidden",
    OWNER: """
        play:house-rules campaigns:invite campaigns:revoke campaigns:set-role
        campaigns:remove-member campaigns:hand-over campaigns:archive campaigns:delete
        journal:publish journal:revoke play:convert
    """,
}

WHO_MAY = {name: who for who, names in _RULES.items() for name in names.split()}
