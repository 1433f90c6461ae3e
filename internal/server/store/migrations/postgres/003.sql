ALTER TABLE subscriptions ADD COLUMN lang text NOT NULL DEFAULT 'en';
CREATE INDEX subscriptions_endpoint ON subscriptions (endpoint);

-- An alert's title and body are now messages in JSON, which are worded as they are sent.
UPDATE outbox SET
    title = json_build_object('kind', 'phrase.verbatim', 'args', json_build_object('text', title))::text,
    body  = json_build_object('kind', 'phrase.verbatim', 'args', json_build_object('text', body))::text;
