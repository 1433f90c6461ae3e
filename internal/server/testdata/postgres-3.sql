-- A database with the third schema. It must never be rewritten.
CREATE TABLE public.batches (
    vault text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    chain text NOT NULL,
    data bytea
);
CREATE TABLE public.diplomat_schema (
    version integer NOT NULL
);
CREATE TABLE public.events (
    room text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.open_tables (
    tempo text NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    previous text NOT NULL
);
CREATE TABLE public.outbox (
    room text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    endpoint text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    expires bigint NOT NULL,
    due bigint NOT NULL,
    attempts bigint NOT NULL
);
CREATE TABLE public.push_keys (
    public text NOT NULL,
    private text NOT NULL,
    made bigint NOT NULL
);
CREATE TABLE public.rooms (
    id text NOT NULL COLLATE pg_catalog."C",
    head integer NOT NULL,
    updated bigint NOT NULL,
    phase text DEFAULT ''::text NOT NULL,
    names text DEFAULT '[]'::text NOT NULL,
    due bigint,
    keep bigint DEFAULT 0 NOT NULL,
    restored bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.subscriptions (
    room text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    endpoint text NOT NULL COLLATE pg_catalog."C",
    p256dh text NOT NULL,
    auth text NOT NULL,
    server_key text NOT NULL,
    made bigint NOT NULL,
    lang text DEFAULT 'en'::text NOT NULL
);
CREATE TABLE public.vault_total (
    bytes bigint NOT NULL
);
CREATE TABLE public.vaults (
    id text NOT NULL COLLATE pg_catalog."C",
    dropped bigint NOT NULL,
    bytes bigint NOT NULL,
    used bigint NOT NULL,
    ended text NOT NULL
);
INSERT INTO public.batches VALUES
	('kept', 2, 'c6e940d2ebc0a95e55ad70f4b6a25646', '\x74776f'),
	('kept', 1, '7692c3ad3540bb803c020b3aee66cd88', NULL),
	('kept', 3, '3ef1015086d52188040b809b4b11f688', '\x7468726565');
INSERT INTO public.diplomat_schema VALUES
	(3);
INSERT INTO public.events VALUES
	('sampleroomaa', 1, '{"k":"open","at":946684800000,"format":1,"settings":{"ranks":"A23456789TJQK","laidOut":"stay","sets":"down","aids":"log","pace":"normal","clock":0,"questions":100}}'),
	('sampleroomaa', 2, '{"k":"addSeat","at":946684800000}'),
	('sampleroomaa', 3, '{"k":"addSeat","at":946684800000}'),
	('sampleroomaa', 4, '{"k":"addSeat","at":946684800000}'),
	('sampleroomaa', 5, '{"k":"addSeat","at":946684800000}'),
	('sampleroomaa', 6, '{"k":"join","at":946684800000,"seat":1,"name":"Ada","key":"BvRpyXwU6Ex0hTu5aqeTBetPZjUpG/EgLE/a24JwYgQ","on":true}'),
	('sampleroomaa', 7, '{"k":"host","at":946684800000,"seat":1}'),
	('sampleroomaa', 8, '{"k":"arrive","at":946684800000,"seat":1,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 9, '{"k":"join","at":946684800000,"seat":2,"name":"Bo","key":"kGdDavsCx+FBcQJM9g+bh88lTKoBMf126wJQTj64XoI","on":true}'),
	('sampleroomaa', 10, '{"k":"arrive","at":946684800000,"seat":2,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 11, '{"k":"join","at":946684800000,"seat":3,"name":"Cy","key":"Cwrz9DbfRQZw2YCAD0KIu2Q/2R2u5298rYp/iYO9loI","on":true}'),
	('sampleroomaa', 12, '{"k":"arrive","at":946684800000,"seat":3,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 13, '{"k":"join","at":946684800000,"seat":4,"name":"Di","key":"RA9eOIh9BuMz9wnwWngs2BcQ6xWa18vTNffTD+VxllY","on":true}'),
	('sampleroomaa', 14, '{"k":"arrive","at":946684800000,"seat":4,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 15, '{"k":"swap","at":946684800000,"seat":3,"with":4}'),
	('sampleroomaa', 16, '{"k":"vacate","at":946684800000,"seat":3,"on":true}'),
	('sampleroomaa', 17, '{"k":"dropSeat","at":946684800000,"seat":3}'),
	('sampleroomaa', 18, '{"k":"settings","at":946684800000,"settings":{"ranks":"JQK","laidOut":"return","sets":"up","aids":"notebook","pace":"normal","clock":60,"questions":100}}'),
	('sampleroomaa', 19, '{"k":"rename","at":946684800000,"seat":2,"name":"Bö"}'),
	('sampleroomaa', 20, '{"k":"autoClaim","at":946684800000,"seat":1}'),
	('sampleroomaa', 21, '{"k":"deal","at":946684800000,"record":"players 3\nranks JQK\nlaid-out return\nsets up\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n","seed":"1827309920923950739"}'),
	('sampleroomaa', 22, '{"k":"depart","at":946684800000,"seat":3,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 23, '{"k":"standIn","at":946684830000,"seat":3,"bot":"medium"}'),
	('sampleroomaa', 24, '{"k":"act","at":946684830000,"text":"1 pass"}'),
	('sampleroomaa', 25, '{"k":"act","at":946684830000,"text":"2 pass"}'),
	('sampleroomaa', 26, '{"k":"skip","at":946684830000}'),
	('sampleroomaa', 27, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(JH,KC,KS)>=1} \"Do you have the jack of hearts or a black king?\" yes","agent":"standIn"}'),
	('sampleroomaa', 28, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(KC,KS)>=1} \"Do you have a black king?\" yes","agent":"standIn"}'),
	('sampleroomaa', 29, '{"k":"act","at":946684830000,"text":"3 lay 2 KS no","agent":"standIn"}'),
	('sampleroomaa', 30, '{"k":"act","at":946684830000,"text":"1 pass"}'),
	('sampleroomaa', 31, '{"k":"act","at":946684830000,"text":"2 pass"}'),
	('sampleroomaa', 32, '{"k":"skip","at":946684830000}'),
	('sampleroomaa', 33, '{"k":"act","at":946684830000,"text":"3 lay 2 KC yes","agent":"standIn"}'),
	('sampleroomaa', 34, '{"k":"act","at":946684830000,"text":"3 lay 1 KS yes","agent":"standIn"}'),
	('sampleroomaa', 35, '{"k":"act","at":946684830000,"text":"3 claim K","agent":"standIn"}'),
	('sampleroomaa', 36, '{"k":"act","at":946684830000,"text":"3 ask 1 {count(JC,JD,JH)>=1} \"Do you have the jack of clubs or a red jack?\" yes","agent":"standIn"}'),
	('sampleroomaa', 37, '{"k":"act","at":946684830000,"text":"3 ask 1 {count(JD,JH)>=1} \"Do you have a red jack?\" yes","agent":"standIn"}'),
	('sampleroomaa', 38, '{"k":"act","at":946684830000,"text":"3 lay 1 JD yes","agent":"standIn"}'),
	('sampleroomaa', 39, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(JC,JH,QH)>=1} \"Do you have the jack of clubs, the jack of hearts or the queen of hearts?\" yes","agent":"standIn"}'),
	('sampleroomaa', 40, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(JC,JH)>=1} \"Do you have the jack of clubs or the jack of hearts?\" yes","agent":"standIn"}'),
	('sampleroomaa', 41, '{"k":"act","at":946684830000,"text":"3 lay 2 JC no","agent":"standIn"}'),
	('sampleroomaa', 42, '{"k":"act","at":946684830000,"text":"1 pass"}'),
	('sampleroomaa', 43, '{"k":"act","at":946684830000,"text":"2 pass"}'),
	('sampleroomaa', 44, '{"k":"skip","at":946684830000}'),
	('sampleroomaa', 45, '{"k":"act","at":946684830000,"text":"3 lay 1 JC yes","agent":"standIn"}'),
	('sampleroomaa', 46, '{"k":"act","at":946684830000,"text":"3 lay 1 JD yes","agent":"standIn"}'),
	('sampleroomaa', 47, '{"k":"act","at":946684830000,"text":"3 lay 2 JH yes","agent":"standIn"}'),
	('sampleroomaa', 48, '{"k":"act","at":946684830000,"text":"3 claim J","agent":"standIn"}'),
	('sampleroomaa', 49, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(QC,QD,QH)>=1} \"Do you have the queen of clubs or a red queen?\" yes","agent":"standIn"}'),
	('sampleroomaa', 50, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(QC,QH)>=1} \"Do you have the queen of clubs or the queen of hearts?\" yes","agent":"standIn"}'),
	('sampleroomaa', 51, '{"k":"act","at":946684830000,"text":"3 lay 2 QH yes","agent":"standIn"}'),
	('sampleroomaa', 52, '{"k":"act","at":946684830000,"text":"3 ask 2 {count(QC,QD)>=1} \"Do you have the queen of clubs or the queen of diamonds?\" yes","agent":"standIn"}'),
	('sampleroomaa', 53, '{"k":"act","at":946684830000,"text":"3 lay 2 QD yes","agent":"standIn"}'),
	('sampleroomaa', 54, '{"k":"act","at":946684830000,"text":"3 lay 1 QC yes","agent":"standIn"}'),
	('sampleroomaa', 55, '{"k":"act","at":946684830000,"text":"3 claim Q","agent":"standIn"}'),
	('sampleroomaa', 56, '{"k":"arrive","at":946684830000,"seat":3,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 57, '{"k":"chat","at":946684830000,"from":3,"request":"c1","seat":3,"text":"Well played ♠"}'),
	('sampleroomaa', 58, '{"k":"reopen","at":946684830000}'),
	('sampleroomaa', 59, '{"k":"deal","at":946684830000,"record":"players 3\nranks JQK\nlaid-out return\nsets up\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n","seed":"9725427964331287455"}'),
	('sampleroomaa', 60, '{"k":"act","at":946684830000,"from":1,"request":"a1","text":"1 ask 2 {count(JD,JH)>=1} \"Do you have any red jacks?\" yes"}'),
	('sampleroomaa', 61, '{"k":"act","at":946684830000,"from":1,"request":"a2","text":"1 lay 2 JH yes"}'),
	('sampleroomaa', 62, '{"k":"act","at":946684890000,"text":"1 pass","agent":"clock"}'),
	('sampleroomaa', 63, '{"k":"act","at":946684890000,"text":"2 pass"}'),
	('sampleroomaa', 64, '{"k":"act","at":946684890000,"text":"3 lay 1 KC no"}'),
	('sampleroomaa', 65, '{"k":"depart","at":946684890000,"seat":1,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 66, '{"k":"arrive","at":946684890000,"seat":1,"node":"VVLFQ3PD7H"}'),
	('sampleroomaa', 67, '{"k":"depart","at":946684890000,"seat":2,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 68, '{"k":"depart","at":946684890000,"seat":3,"node":"IL45D5FYLC"}'),
	('sampleroomaa', 69, '{"k":"resume","at":946684890000}'),
	('sampleroomaa', 70, '{"k":"act","at":946684890000,"text":"1 lay 2 KC yes"}');
INSERT INTO public.outbox VALUES
	('sampleroomaa', 'ada', 'https://127.0.0.1/ada', 70, '{"kind":"turn.yours"}', '{"kind":"event.passed","args":{"who":{"kind":"player.named","args":{"name":"Bö"}}}}', 946688490000, 946684890000, 0);
INSERT INTO public.push_keys VALUES
	('public', 'private', 1798589510601);
INSERT INTO public.rooms VALUES
	('sampleroomaa', 70, 946684890000, 'playing', '["Ada","Bö","Cy"]', NULL, 0, 0);
INSERT INTO public.subscriptions VALUES
	('sampleroomaa', 'ada', 'https://127.0.0.1/ada', 'p256dh', 'auth', 'public', 946684890000, 'de');
INSERT INTO public.vault_total VALUES
	(808);
INSERT INTO public.vaults VALUES
	('kept', 1, 648, 946684890000, ''),
	('ended', 0, 160, 946684890000, 'deleted');
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (vault, seq);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY public.open_tables
    ADD CONSTRAINT open_tables_pkey PRIMARY KEY (tempo);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (room, player, endpoint);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (public);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (room, player, endpoint);
ALTER TABLE ONLY public.vaults
    ADD CONSTRAINT vaults_pkey PRIMARY KEY (id);
CREATE INDEX outbox_due ON public.outbox USING btree (due);
CREATE INDEX subscriptions_endpoint ON public.subscriptions USING btree (endpoint);
CREATE INDEX rooms_due ON public.rooms USING btree (due) WHERE (due IS NOT NULL);
