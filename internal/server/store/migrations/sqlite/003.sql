ALTER TABLE subscriptions ADD COLUMN lang TEXT NOT NULL DEFAULT 'en';
CREATE INDEX subscriptions_endpoint ON subscriptions (endpoint);

-- An alert's title and body are now messages in JSON, which are worded as they are sent.
UPDATE outbox SET
    title = json_object('kind', 'phrase.verbatim', 'args', json_object('text', title)),
    body  = json_object('kind', 'phrase.verbatim', 'args', json_object('text', body));
