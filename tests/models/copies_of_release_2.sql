BEGIN TRANSACTION;
CREATE TABLE admissions (
	proof VARCHAR NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (proof)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE expired_links (
	game_id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	lineage VARCHAR NOT NULL,
	CONSTRAINT pk_expired_links PRIMARY KEY (game_id),
	CONSTRAINT fk_expired_links_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE forwards (
	old_id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	PRIMARY KEY (old_id),
	CONSTRAINT fk_forwards_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE game_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_game_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_game_visits_target_id FOREIGN KEY(target_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_visits" VALUES('a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4','left00000000000000',1800000055.0,0);
CREATE TABLE "games" (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	rules JSON NOT NULL,
	names JSON NOT NULL,
	shuffled BOOLEAN NOT NULL,
	language VARCHAR NOT NULL,
	creator VARCHAR NOT NULL,
	pen VARCHAR NOT NULL,
	pen_link VARCHAR,
	version INTEGER NOT NULL,
	length INTEGER NOT NULL,
	over BOOLEAN NOT NULL,
	next_id VARCHAR,
	lineage VARCHAR NOT NULL,
	result_id VARCHAR,
	created_at DOUBLE NOT NULL,
	played_at DOUBLE NOT NULL,
	zone VARCHAR,
	pen_moved_at_length INTEGER,
	pen_salt VARCHAR NOT NULL,
	earlier_holders JSON NOT NULL,
	pen_moves INTEGER NOT NULL,
	legacy_ranking BOOLEAN DEFAULT 0 NOT NULL,
	stale_before INTEGER NOT NULL,
	table_id VARCHAR NOT NULL,
	advanced_at DOUBLE NOT NULL,
	lead_followed BOOLEAN NOT NULL,
	original_id VARCHAR,
	copied_length INTEGER,
	written_at DOUBLE,
	leads_to VARCHAR,
	lead_reason VARCHAR, draw_id VARCHAR, table_number INTEGER, import_id VARCHAR, abandoned BOOLEAN DEFAULT 0 NOT NULL, everyone BOOLEAN DEFAULT 0 NOT NULL, holders JSON DEFAULT '{}' NOT NULL, pen_requests JSON DEFAULT '[]' NOT NULL, round_version INTEGER DEFAULT '0' NOT NULL, coach BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('original0000000000','group0000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,6,2,1,NULL,'BxohwIXJHKrpMgzj7E','counted00000000000',1800000001.0,1800000023.0,'UTC',NULL,'','[]',0,0,4,'oA1RbOU5wNZrsKQxDo',1800000007.0,1,NULL,NULL,1800000007.0,'carried00000000000','next',NULL,NULL,NULL,0,0,'{}','[]',1,0);
INSERT INTO "games" VALUES('copy00000000000000','group0000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,6,3,1,'left00000000000000','BxohwIXJHKrpMgzj7E','outranked000000000',1800000010.0,1800000019.0,'UTC',NULL,'','[]',0,0,3,'oA1RbOU5wNZrsKQxDo',1800000016.0,1,'original0000000000',1,1800000016.0,'carried00000000000','next',NULL,NULL,NULL,0,0,'{}','[]',2,0);
INSERT INTO "games" VALUES('left00000000000000','group0000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,3,1,0,NULL,'z3BzEpMMj16WDf6Nf4','9yKFUErjgYP7vYyFWD',1800000027.0,1800000032.0,'UTC',NULL,'','[]',0,0,1,'oA1RbOU5wNZrsKQxDo',1800000034.0,1,NULL,NULL,1800000034.0,'carried00000000000','copy',NULL,NULL,NULL,0,0,'{}','[]',1,0);
INSERT INTO "games" VALUES('carried00000000000','group0000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,4,3,0,NULL,'z3BzEpMMj16WDf6Nf4','6udWpNqUgXYUjHLRow',1800000037.0,1800000046.0,'UTC',NULL,'','[]',0,0,3,'oA1RbOU5wNZrsKQxDo',1800000047.0,0,'left00000000000000',1,1800000047.0,'blank0000000000000','offer',NULL,NULL,NULL,0,0,'{}','[]',3,0);
INSERT INTO "games" VALUES('blank0000000000000','group0000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,3,3,0,NULL,'z3BzEpMMj16WDf6Nf4','YFijYHrvwFdlSbiUyZ',1800000050.0,1800000050.0,'UTC',NULL,'','[]',0,0,3,'oA1RbOU5wNZrsKQxDo',1800000047.0,0,'carried00000000000',3,1800000047.0,NULL,NULL,NULL,NULL,NULL,0,0,'{}','[]',3,0);
CREATE TABLE group_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_group_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_group_visits_target_id FOREIGN KEY(target_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_visits" VALUES('a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4','group0000000000000',1800000054.0,0);
INSERT INTO "group_visits" VALUES('03cf6de84de8d5b6d46b92e8dfa1a46ea1d45a53a375a7d61e783a605f71886d','group0000000000000',1800000069.0,0);
CREATE TABLE groups (
	id VARCHAR NOT NULL,
	name VARCHAR,
	creator VARCHAR NOT NULL,
	aliases JSON NOT NULL,
	played_at DOUBLE NOT NULL, zone VARCHAR, revision INTEGER DEFAULT '0' NOT NULL, rewritten_in INTEGER DEFAULT '0' NOT NULL, transfer_offered BOOLEAN DEFAULT 0 NOT NULL, kept BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_groups PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('group0000000000000',NULL,'3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{}',1800000050.0,'UTC',4,4,0,0);
CREATE TABLE imports (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	added INTEGER NOT NULL,
	shown BOOLEAN NOT NULL,
	created_at DOUBLE NOT NULL,
	touched_at DOUBLE NOT NULL, brought JSON,
	PRIMARY KEY (id),
	CONSTRAINT fk_imports_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE last_purge (
	at DOUBLE NOT NULL
);
CREATE TABLE log_lines (
	game_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	"key" VARCHAR NOT NULL,
	action VARCHAR NOT NULL,
	data JSON NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_log_lines PRIMARY KEY (game_id, number),
	CONSTRAINT fk_log_lines_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log_lines" VALUES('blank0000000000000',1,'f05b01b0f68ba872','write','{"slot": "0", "entry": {"typed": ["7", "1"], "scores": [7, 1]}}',1800000032.0);
INSERT INTO "log_lines" VALUES('blank0000000000000',2,'86c14d4dbd1fd5b6','write','{"slot": "1", "entry": {"typed": ["1", "30"], "scores": [1, 30]}}',1800000041.0);
INSERT INTO "log_lines" VALUES('blank0000000000000',3,'d20cd5864d3c13e0','write','{"slot": "2", "entry": {"typed": ["1", "2"], "scores": [1, 2]}}',1800000046.0);
INSERT INTO "log_lines" VALUES('original0000000000',1,'bbe70828da0ba400','write','{"slot": "0", "entry": {"typed": ["20", "10"], "scores": [20, 10]}}',1800000005.0);
INSERT INTO "log_lines" VALUES('original0000000000',2,'5a8ee636cab85bf8','end','{}',1800000023.0);
INSERT INTO "log_lines" VALUES('carried00000000000',1,'f05b01b0f68ba872','write','{"slot": "0", "entry": {"typed": ["7", "1"], "scores": [7, 1]}}',1800000032.0);
INSERT INTO "log_lines" VALUES('carried00000000000',2,'86c14d4dbd1fd5b6','write','{"slot": "1", "entry": {"typed": ["1", "30"], "scores": [1, 30]}}',1800000041.0);
INSERT INTO "log_lines" VALUES('carried00000000000',3,'d20cd5864d3c13e0','write','{"slot": "2", "entry": {"typed": ["1", "2"], "scores": [1, 2]}}',1800000046.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',1,'bbe70828da0ba400','write','{"slot": "0", "entry": {"typed": ["20", "10"], "scores": [20, 10]}}',1800000005.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',2,'0668a480804cb29c','write','{"slot": "1", "entry": {"typed": ["0", "90"], "scores": [0, 90]}}',1800000014.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',3,'1e12d99cdb32cdb4','end','{}',1800000019.0);
INSERT INTO "log_lines" VALUES('left00000000000000',1,'f05b01b0f68ba872','write','{"slot": "0", "entry": {"typed": ["7", "1"], "scores": [7, 1]}}',1800000032.0);
CREATE TABLE "recoveries" (
	token VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	CONSTRAINT pk_recoveries PRIMARY KEY (token),
	CONSTRAINT fk_recoveries_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE "results" (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	lineage VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	language VARCHAR NOT NULL,
	rules JSON NOT NULL,
	ranking JSON NOT NULL,
	entries INTEGER NOT NULL,
	cut_short BOOLEAN NOT NULL,
	started_at DOUBLE NOT NULL,
	finished_at DOUBLE NOT NULL,
	day DATE NOT NULL,
	reopened BOOLEAN NOT NULL,
	counted BOOLEAN NOT NULL,
	chosen BOOLEAN NOT NULL,
	game_key VARCHAR NOT NULL, serial INTEGER DEFAULT '0' NOT NULL, facts JSON, typed BOOLEAN DEFAULT 0 NOT NULL, day_mended BOOLEAN DEFAULT 0 NOT NULL, note VARCHAR, author VARCHAR, import_id VARCHAR, fingerprint VARCHAR, choices JSON,
	CONSTRAINT pk_results PRIMARY KEY (id),
	CONSTRAINT fk_results_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('outranked000000000','group0000000000000','BxohwIXJHKrpMgzj7E','points','en','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','[["Dan", 100, 1, false, false, null, false, false], ["Cleo", 20, 2, false, false, null, false, false]]',2,0,1800000010.0,1800000019.0,'2027-01-15',0,0,0,'other game',1,'{"Cleo": {"rounds": 2, "points": 20}, "Dan": {"rounds": 2, "points": 100}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('counted00000000000','group0000000000000','BxohwIXJHKrpMgzj7E','points','en','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','[["Cleo", 20, 1, false, false, null, false, false], ["Dan", 10, 2, false, false, null, false, false]]',1,0,1800000001.0,1800000023.0,'2027-01-15',0,1,0,'other game',3,'{"Cleo": {"rounds": 1, "points": 20}, "Dan": {"rounds": 1, "points": 10}}',0,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE seasons (
	group_id VARCHAR NOT NULL,
	first_day DATE NOT NULL,
	name VARCHAR,
	CONSTRAINT pk_seasons PRIMARY KEY (group_id, first_day),
	CONSTRAINT fk_seasons_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
CREATE TABLE transfers (
	token VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	PRIMARY KEY (token)
);
CREATE INDEX ix_groups_creator ON groups (creator);
CREATE INDEX ix_groups_played_at ON groups (played_at);
CREATE INDEX ix_recoveries_group_id ON recoveries (group_id);
CREATE INDEX ix_games_creator ON games (creator);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_pen ON games (pen);
CREATE INDEX ix_games_pen_link ON games (pen_link);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_results_lineage ON results (lineage);
CREATE INDEX ix_results_group_id ON results (group_id);
CREATE INDEX ix_results_history ON results (group_id, counted, day, finished_at, serial, id);
CREATE INDEX ix_results_game ON results (group_id, game_key, counted, day, finished_at, serial, id);
CREATE INDEX ix_forwards_group_id ON forwards (group_id);
CREATE INDEX ix_transfers_device ON transfers (device);
CREATE INDEX ix_results_author ON results (author);
CREATE INDEX ix_results_import_id ON results (import_id);
CREATE INDEX ix_game_visits_target_id ON game_visits (target_id);
CREATE INDEX ix_group_visits_target_id ON group_visits (target_id);
CREATE INDEX ix_imports_shown ON imports (shown);
CREATE INDEX ix_imports_group_id ON imports (group_id);
CREATE INDEX ix_expired_links_group_id ON expired_links (group_id);
CREATE INDEX ix_games_next_id ON games (next_id);
CREATE INDEX ix_games_original_id ON games (original_id);
CREATE INDEX ix_games_leads_to ON games (leads_to);
COMMIT;
