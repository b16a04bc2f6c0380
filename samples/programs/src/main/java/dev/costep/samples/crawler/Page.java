package dev.costep.samples.crawler;

import java.net.URI;
import java.util.List;

/** A server's final answer, with the absolute links in it. */
record Page(int status, List<URI> links) {}
